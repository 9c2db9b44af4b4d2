"""Measures a folder on a timer. Facet runs `du`, so keys are answered meanwhile."""

from facet import Node, Plugin, RequestError, every, latest, publish, request, run_program, ui


class Usage(Plugin):
    size: str = "Measuring"

    async def on_start(self) -> None:
        every(self.settings["every"], self.action_refresh)
        await self.action_refresh()

    @latest
    async def action_refresh(self) -> None:
        try:
            # It fails for a folder that it may not read, and measures the rest all the same.
            output = await run_program("du", "-sh", directory=self.settings["folder"], check=False)
            self.size = output.stdout.partition("\t")[0].strip() or "Unknown"
            publish("usage", self.size)
        except RequestError:
            self.size = "Unknown"

    async def action_shell(self) -> None:
        await request("host", "run", command=["sh"], directory=self.settings["folder"])
        await self.action_refresh()

    def view(self) -> Node:
        return ui.hstack("Size: ", ui.text(self.size, bold=True))


Usage().run()
