//! The ladder, and the options for learning.

use super::*;

texts!(LearningTexts { skill });
