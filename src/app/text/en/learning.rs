//! The ladder, and the options for learning.

use crate::app::text::shape::*;

pub const LEARNING: LearningTexts = LearningTexts { skill: "skill {}" };
