import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('accounts', '0001_initial'),
        ('games', '0001_initial'),
        ('studies', '0001_initial'),
    ]

    operations = [
        migrations.AlterField(
            model_name='review',
            name='version',
            field=models.PositiveSmallIntegerField(default=2),
        ),
        migrations.CreateModel(
            name='Performance',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('side', models.CharField(choices=[('white', 'White'), ('black', 'Black')], max_length=5)),
                ('accuracy', models.PositiveSmallIntegerField(null=True)),
                ('mistakes', models.JSONField(default=list)),
                ('round', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='games.round')),
            ],
        ),
        migrations.CreateModel(
            name='OwnPuzzle',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('ply', models.PositiveSmallIntegerField()),
                ('key', models.CharField(max_length=8)),
                ('goal', models.CharField(choices=[('complete', 'Complete a line'), ('force', 'Force a win'), ('block', 'Block a threat')], max_length=8)),
                ('answers', models.JSONField()),
                ('streak', models.PositiveSmallIntegerField(default=0)),
                ('due_on', models.DateField(null=True)),
                ('performance', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='studies.performance')),
            ],
        ),
        migrations.CreateModel(
            name='FinishedStudy',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('study', models.SlugField(db_index=False)),
                ('finished_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('player', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='accounts.player')),
            ],
            options={
                'constraints': [models.UniqueConstraint(fields=('player', 'study'), name='one_finish')],
            },
        ),
        migrations.AddConstraint(
            model_name='performance',
            constraint=models.UniqueConstraint(fields=('round', 'side'), name='one_performance'),
        ),
    ]
