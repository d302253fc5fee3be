"""robot-dialogue bench"""

import typer

from robot_dialogue.cli import bench_latency, bench_results, bench_run

app = typer.Typer(help="Measure safety, care and speed.", no_args_is_help=True)
app.command()(bench_run.run)
app.command()(bench_results.score)
app.command()(bench_results.compare)
app.command()(bench_latency.latency)
app.command()(bench_results.merge)
app.command()(bench_results.sheets)
app.command()(bench_results.agreement)
