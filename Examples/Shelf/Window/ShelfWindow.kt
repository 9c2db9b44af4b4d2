package shelf

import facet.Status
import facet.features.*
import java.awt.BorderLayout
import java.awt.Color
import java.awt.Component
import java.awt.FlowLayout
import java.awt.GridLayout
import javax.swing.*
import javax.swing.event.DocumentEvent
import javax.swing.event.DocumentListener

/** Draws the shelf with Swing. It has no state of its own, and works as well on a `FakeShelfViewModel`. */
class ShelfWindow(private val shelf: ShelfViewModel) {
    /** What fills the window. It is built again only when its `key` changes, so that a field keeps its caret. */
    private class Page(val key: Any, val panel: JPanel, val focus: Component, val update: (ShelfState) -> Unit)

    private val status = JLabel(" ").apply { border = BorderFactory.createEmptyBorder(4, 16, 8, 16) }
    private var page: Page? = null
    private val frame = JFrame().apply {
        defaultCloseOperation = JFrame.EXIT_ON_CLOSE
        add(status, BorderLayout.SOUTH)
        setSize(440, 300)
        isVisible = true
    }

    fun show(now: Status) {
        status.text = if (now is Status.Failed) "Stopped: ${now.cause.message}" else "$now"
    }

    fun show(state: ShelfState) {
        val (form, entry) = state.form to state.path.entries.lastOrNull()
        val detail = (entry?.screen as? ShelfScreen.Detail)?.value
        val key = if (form != null) "form" else entry?.let { it.id to (detail?.note?.value == null) } ?: state.books
        if (key != page?.key) {
            page?.let { frame.remove(it.panel) }
            page = when {
                form != null -> form(key, form.draft)
                entry != null && detail != null -> detail(key, entry.id, detail)
                else -> list(key, state)
            }.also { frame.add(it.panel) }
            frame.validate()
            frame.repaint()
            page?.focus?.requestFocusInWindow()
        }
        page?.update?.invoke(state)
        frame.title = if (form != null) "Add a book" else detail?.title ?: state.title
    }

    private fun list(key: Any, state: ShelfState): Page {
        val opens = state.books.map { book -> button("Open") { shelf.send(ShelfAction.Opened(book.id)) } }
        val rows = state.books.zip(opens) { book, open ->
            val tick = JCheckBox("${book.title}   ${book.author}", book.isRead).plain()
            tick.addActionListener { shelf.send(ShelfAction.Row(book.id, ShelfBookRowAction.Toggled)) }
            JPanel(BorderLayout()).apply {
                add(tick)
                add(open, BorderLayout.EAST)
            }
        }
        val add = button("Add", shelf::add)
        val selected = opens.getOrNull(state.books.indexOfFirst { it.id == state.selection })
        return Page(key, panel(state.title, rows, add), selected ?: add) {}
    }

    private fun detail(key: Any, id: Long, detail: ShelfBookDetailState): Page {
        fun send(action: ShelfScreenAction) = shelf.send(ShelfAction.Screen(action))
        val note = field(detail.note.value.orEmpty()) {
            send(ShelfScreenAction.BookDetail(id, ShelfBookDetailAction.NoteChanged(it)))
        }
        note.isEnabled = detail.note.value != null
        val problem = JLabel().plain().apply { foreground = Color.RED }
        val rows = listOf(JLabel(detail.author).plain(), JLabel("Note"), note, problem)
        return Page(key, panel(detail.title, rows, button("Back") { send(ShelfScreenAction.GoTo(depth = 0)) }), note) {
            problem.text = (it.path.entries.last().screen as ShelfScreen.Detail).value.note.error?.message
        }
    }

    private fun form(key: Any, first: ShelfBookFormDraft): Page {
        var draft = first
        fun send(action: ShelfBookFormAction) = shelf.send(ShelfAction.Form(action))
        fun edit(next: ShelfBookFormDraft) = send(ShelfBookFormAction.Edited(next.also { draft = it }))
        val title = field(draft.title) { edit(draft.copy(title = it)) }
        val author = field(draft.author) { edit(draft.copy(author = it)) }
        for (field in listOf(title, author)) field.addActionListener { send(ShelfBookFormAction.Submitted) }
        val problem = JLabel().apply { foreground = Color.RED }
        val panel = panel(
            "Add a book",
            listOf(JLabel("Title"), title, JLabel("Author"), author, problem),
            button("Cancel") { shelf.send(ShelfAction.FormClosed) },
            button("Save") { send(ShelfBookFormAction.Submitted) },
        )
        return Page(key, panel, title) { problem.text = it.form?.problem }
    }
}

private fun panel(heading: String, rows: List<Component>, vararg buttons: JButton) = JPanel(BorderLayout(0, 8)).apply {
    border = BorderFactory.createEmptyBorder(12, 16, 0, 16)
    val column = JPanel(GridLayout(0, 1, 0, 4)).apply { rows.forEach(::add) }
    add(JLabel(heading).plain().apply { font = font.deriveFont(18f) }, BorderLayout.NORTH)
    add(JScrollPane(JPanel(BorderLayout()).apply { add(column, BorderLayout.NORTH) }).apply { border = null })
    add(JPanel(FlowLayout(FlowLayout.RIGHT)).apply { buttons.forEach(::add) }, BorderLayout.SOUTH)
    for (button in buttons) button.setMnemonic(button.text.first())
}

private fun button(label: String, action: () -> Unit) = JButton(label).apply { addActionListener { action() } }

/** The field keeps its own text: the state's comes a moment later, and would undo what was typed meanwhile. */
private fun field(text: String, onChange: (String) -> Unit) = JTextField(text).also { field ->
    field.caretPosition = text.length
    field.document.addDocumentListener(object : DocumentListener {
        override fun insertUpdate(event: DocumentEvent) = onChange(field.text)

        override fun removeUpdate(event: DocumentEvent) = onChange(field.text)

        override fun changedUpdate(event: DocumentEvent) {}
    })
}

/** Swing would read a title that starts with `<html>` as markup. */
private fun <Shown : JComponent> Shown.plain() = apply {
    putClientProperty("html.disable", true)
    updateUI()
}
