"""Speed and strength measurements. Run each as `python -m benchmarks.NAME`."""
