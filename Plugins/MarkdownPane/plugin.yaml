id: markdown
name: Markdown
version: 1.0.0
summary: Shows a document from a file, from the config or from a command.
api: 1
feature: MarkdownPane
scope: viewer
capabilities: [files, process]
settings:
  path: {type: path, help: The file to show. Its changes are followed.}
  text: {type: string, help: "In place of a file: the document itself."}
  run: {type: command, help: "In place of a file: a command that prints the document."}
  directory: {type: path, help: Where the command runs.}
  encoding: {type: string, help: "How its text is encoded, such as windows-1252. Without this, a byte order mark decides, or else it is UTF-8."}
  every: {type: duration, min: 1ms, help: "How often to look again. Without this, a file is read each second and a command runs once."}
actions:
  refresh: {key: r, needs: [path, run], help: "Read the file, or run the command, again."}
