"""Today's binary runs the command lines that each release ran."""

from commands import as_reply, columns_of, flags_of, run_recorded
from releases import each_row, read_exchanges, read_table
from replies import assert_facts


@each_row(read_exchanges, "commands.json")
def test_a_recorded_command_gives_the_same_status_facts_and_columns(release, row):
    result = run_recorded(row)
    assert result.returncode == row["status"], result.stderr
    assert result.stdout or not row["prints"]
    assert_facts(as_reply(result), row["facts"])
    if "lines" in row:
        lines = result.stdout.splitlines()
        assert [columns_of(row["words"][0], line) for line in lines] == row["lines"]


@each_row(read_table, "flags.json")
def test_a_command_keeps_its_flags(release, row):
    assert set(row["flags"]) <= set(flags_of(row["name"]))
