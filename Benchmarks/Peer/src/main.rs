//! The yardstick of Benchmarks/peer.py: a counter in tui-rs, or with an argument, that file as a list.

use crossterm::event::{self, Event, KeyCode};
use std::{env, fs, io, time::Duration};
use tui::layout::Rect;
use tui::style::{Modifier, Style};
use tui::widgets::{List, ListItem, ListState, Paragraph};
use tui::{backend::CrosstermBackend, Terminal};

fn main() -> io::Result<()> {
    let text = env::args().nth(1).map(fs::read_to_string).transpose()?.unwrap_or_default();
    let lines: Vec<&str> = text.lines().collect();
    crossterm::terminal::enable_raw_mode()?;
    crossterm::execute!(io::stdout(), crossterm::terminal::EnterAlternateScreen)?;
    let mut terminal = Terminal::new(CrosstermBackend::new(io::BufWriter::with_capacity(1 << 16, io::stdout())))?;
    let mut presses = 0;
    loop {
        terminal.draw(|frame| {
            let screen = frame.size();
            if lines.is_empty() {
                return frame.render_widget(Paragraph::new(format!("Count: {presses}")), screen);
            }
            // Only the rows in view are built, as in Facet.
            let height = screen.height - 1;
            let first = (presses + 1usize).saturating_sub(height.into());
            let rows: Vec<_> = lines[first..].iter().take(height.into()).map(|line| ListItem::new(*line)).collect();
            let mut state = ListState::default();
            state.select(Some(presses - first));
            let list = List::new(rows).highlight_style(Style::default().add_modifier(Modifier::REVERSED));
            frame.render_stateful_widget(list, Rect { height, ..screen }, &mut state);
            let position = Paragraph::new(format!("{}/{}", presses + 1, lines.len()));
            frame.render_widget(position, Rect { y: height, height: 1, ..screen });
        })?;
        // All the keys that have come make one frame.
        let mut is_waiting = true;
        while is_waiting {
            if matches!(event::read()?, Event::Key(key) if matches!(key.code, KeyCode::Char('+') | KeyCode::Down)) {
                presses += 1;
            }
            is_waiting = event::poll(Duration::ZERO)?;
        }
    }
}
