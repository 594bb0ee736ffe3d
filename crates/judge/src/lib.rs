//! Tests a Marble Escape solution, shrinks the board that breaks it and names its mistake.

mod oracle;
