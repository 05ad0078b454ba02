import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('rooms', '0006_circles'),
    ]

    operations = [
        migrations.AlterModelOptions(
            name='block',
            options={'ordering': ['-at'], 'verbose_name': 'block', 'verbose_name_plural': 'blocks'},
        ),
        migrations.AlterModelOptions(
            name='challenge',
            options={'ordering': ['id'], 'verbose_name': 'challenge', 'verbose_name_plural': 'challenges'},
        ),
        migrations.AlterModelOptions(
            name='room',
            options={'ordering': ['-opened_at'], 'verbose_name': 'room', 'verbose_name_plural': 'rooms'},
        ),
        migrations.AlterField(
            model_name='block',
            name='at',
            field=models.DateTimeField(default=django.utils.timezone.now, verbose_name='blocked at'),
        ),
        migrations.AlterField(
            model_name='block',
            name='blocked',
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='accounts.player', verbose_name='blocked player'),
        ),
        migrations.AlterField(
            model_name='block',
            name='blocker',
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='accounts.player', verbose_name='blocker'),
        ),
        migrations.AlterField(
            model_name='challenge',
            name='clock',
            field=models.CharField(blank=True, max_length=12, verbose_name='clock'),
        ),
        migrations.AlterField(
            model_name='challenge',
            name='format',
            field=models.CharField(max_length=24, verbose_name='format'),
        ),
        migrations.AlterField(
            model_name='challenge',
            name='is_live',
            field=models.BooleanField(verbose_name='is live'),
        ),
        migrations.AlterField(
            model_name='challenge',
            name='lapses_at',
            field=models.DateTimeField(db_index=True, verbose_name='lapses at'),
        ),
        migrations.AlterField(
            model_name='challenge',
            name='opening',
            field=models.JSONField(blank=True, default=dict, verbose_name='opening'),
        ),
        migrations.AlterField(
            model_name='challenge',
            name='opponent',
            field=models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='accounts.player', verbose_name='opponent'),
        ),
        migrations.AlterField(
            model_name='challenge',
            name='posted_at',
            field=models.DateTimeField(default=django.utils.timezone.now, verbose_name='posted at'),
        ),
        migrations.AlterField(
            model_name='challenge',
            name='poster',
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='accounts.player', verbose_name='poster'),
        ),
        migrations.AlterField(
            model_name='challenge',
            name='room',
            field=models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='rooms.room', verbose_name='room'),
        ),
        migrations.AlterField(
            model_name='challenge',
            name='status',
            field=models.CharField(choices=[('open', 'Open'), ('accepted', 'Accepted'), ('declined', 'Declined')], default='open', max_length=8, verbose_name='status'),
        ),
        migrations.AlterField(
            model_name='room',
            name='clock',
            field=models.CharField(blank=True, max_length=12, verbose_name='clock'),
        ),
        migrations.AlterField(
            model_name='room',
            name='code',
            field=models.CharField(max_length=6, primary_key=True, serialize=False, verbose_name='code'),
        ),
        migrations.AlterField(
            model_name='room',
            name='format',
            field=models.CharField(max_length=24, verbose_name='format'),
        ),
        migrations.AlterField(
            model_name='room',
            name='opened_at',
            field=models.DateTimeField(default=django.utils.timezone.now, verbose_name='opened at'),
        ),
        migrations.AlterField(
            model_name='room',
            name='opening',
            field=models.JSONField(blank=True, default=dict, verbose_name='opening'),
        ),
        migrations.AlterField(
            model_name='room',
            name='round',
            field=models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='games.round', verbose_name='round'),
        ),
        migrations.AlterField(
            model_name='room',
            name='starter',
            field=models.CharField(choices=[('host', 'Me'), ('guest', 'My friend'), ('random', 'Random')], max_length=6, verbose_name='starter'),
        ),
        migrations.AlterField(
            model_name='room',
            name='status',
            field=models.CharField(choices=[('open', 'Open'), ('closed', 'Closed'), ('expired', 'Expired')], db_index=True, default='open', max_length=7, verbose_name='status'),
        ),
    ]
