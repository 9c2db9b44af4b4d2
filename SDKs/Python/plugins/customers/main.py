import sqlite3
from contextlib import closing
from pathlib import Path

from facet import Field, Node, Plugin, Refusal, Table, ask, confirm, thread, ui


class Customers(Plugin):
    term: str = ""
    table = Table(["id", "name", "email", "plan"], key="id")

    def on_start(self) -> None:
        self.find(self.term)

    def view(self) -> list[Node]:
        box = ui.text_field(self.term, placeholder="Search", on_change=self.find, on_submit=self.table.focus)
        return [box, self.table.view(on_submit=self.action_edit)]

    def find(self, text: str) -> None:
        self.term = text
        matches = "instr(lower(name), lower(?1)) or instr(lower(email), lower(?1))"
        self.table.load(self.sql, f"select id, name, email, plan from customers where {matches}", text)

    async def action_edit(self) -> None:
        row = self.table.current
        email = Field(row["email"], pattern=r"[^@\s]+@[^@\s]+\.\w+", hint="an email address")
        form = dict(name=Field(row["name"]), email=email, plan=Field(row["plan"], options=["free", "pro"]))
        update = "update customers set name = ?, email = ?, plan = ?"
        await ask(f"Customer {row['id']}", form, save=lambda new: self.change(row, update, *new.values()))

    async def action_delete(self) -> None:
        row = self.table.current
        if await confirm(f"Delete {row['name']} ({row['email']})?", button="Delete"):
            await self.change(row, "delete from customers")

    async def change(self, row: sqlite3.Row, statement: str, *values: str) -> None:
        as_seen = "where (id, name, email, plan) is (?, ?, ?, ?) returning id"
        changed = await thread(self.sql, f"{statement} {as_seen}", *values, *row)
        self.table.reload()
        if not changed:
            raise Refusal("Somebody else has changed this customer, so nothing was done")

    def sql(self, statement: str, *values: object) -> list[sqlite3.Row]:
        address = Path(self.settings["database"]).as_uri() + "?mode=rw"
        with closing(sqlite3.connect(address, uri=True)) as database, database:
            database.row_factory = sqlite3.Row
            return database.execute(statement, values).fetchall()


Customers().run()
