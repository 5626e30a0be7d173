//! The options.

use super::*;

texts!(OptionTexts {
    actions, waits, game_goes_on, too_late, own_rules, head_start, as_above;
    /// In the order of `Subject`.
    subjects: [Text; 3], presets: [Text; 2], looks: [Text; 2]
});

labels! {
    SettingLabels:
    layout, layouts, clock, increment, repetition, names[2], strength, adaptive, cpu, coach, language, sound,
    turned, move_list, pieces, full_screen, crt, own_strength[2], own_cpu[2], own_speed[2]
}
