//! The page of keys.

use super::*;

texts!(HelpTexts { title, remarks; table: [[Text; 3]; 17] });
