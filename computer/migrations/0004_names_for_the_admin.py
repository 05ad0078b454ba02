import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('computer', '0003_derived_models'),
    ]

    operations = [
        migrations.AlterModelOptions(
            name='learner',
            options={'ordering': ['-last_played_at'], 'verbose_name': 'learned format', 'verbose_name_plural': 'learned formats'},
        ),
        migrations.AlterModelOptions(
            name='modelversion',
            options={'ordering': ['-number'], 'verbose_name': 'model version', 'verbose_name_plural': 'model versions'},
        ),
        migrations.AlterField(
            model_name='learner',
            name='format',
            field=models.CharField(max_length=24, unique=True, verbose_name='format'),
        ),
        migrations.AlterField(
            model_name='learner',
            name='last_played_at',
            field=models.DateTimeField(default=django.utils.timezone.now, verbose_name='last played at'),
        ),
        migrations.AlterField(
            model_name='modelversion',
            name='created_at',
            field=models.DateTimeField(default=django.utils.timezone.now, verbose_name='created at'),
        ),
        migrations.AlterField(
            model_name='modelversion',
            name='match_games',
            field=models.PositiveIntegerField(verbose_name='match games'),
        ),
        migrations.AlterField(
            model_name='modelversion',
            name='match_score',
            field=models.FloatField(verbose_name='match score'),
        ),
        migrations.AlterField(
            model_name='modelversion',
            name='number',
            field=models.PositiveIntegerField(verbose_name='number'),
        ),
        migrations.AlterField(
            model_name='modelversion',
            name='status',
            field=models.CharField(choices=[('good', 'Good'), ('rolled_back', 'Rolled Back'), ('damaged', 'Damaged'), ('foreign', 'Kept for another release'), ('discarded', 'Discarded to save space')], default='good', max_length=12, verbose_name='status'),
        ),
    ]
