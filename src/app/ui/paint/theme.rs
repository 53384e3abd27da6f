//! Every colour, font and size of the window. The board's own are in `picture`.

use std::sync::Arc;

use eframe::egui::epaint::text::VariationCoords;
use eframe::egui::style::{ScrollAnimation, ScrollStyle};
use eframe::egui::{
    self, Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, FontTweak,
    Margin, Shadow, Stroke, Style, TextStyle, ThemePreference, Ui, vec2,
};

use crate::app::state::{Preferences, Theme};
use crate::drawing::{Colour, Scheme};

pub const LEVELS_WIDTH: f32 = 192.0;
pub const TOOLS_WIDTH: f32 = 76.0;
pub const INSPECTOR_WIDTH: f32 = 288.0;
pub const PANEL_MARGIN: i8 = 14;
pub const CONTROL_HEIGHT: f32 = 28.0;
pub const RADIUS: u8 = 7;
pub const SMALL_TEXT: f32 = 12.0;
pub const BODY_TEXT: f32 = 13.5;
pub const HEADING_TEXT: f32 = 16.0;
pub const DISPLAY_TEXT: f32 = 20.0;
pub const ICON: f32 = 16.0;

/// A slow or unsteady click still counts, as long as it stays about on the button.
const MAX_CLICK_DRIFT: f32 = 24.0;
const FADE_SECONDS: f32 = 0.1;

pub struct Palette {
    pub scheme: Scheme,
    pub panel: Color32,
    pub sunken: Color32,
    pub control: Color32,
    pub hovered: Color32,
    /// The chosen one of a row of segments.
    pub raised: Color32,
    pub line: Color32,
    pub accent: Color32,
    pub on_accent: Color32,
    pub good: Color32,
    pub bad: Color32,
    pub caution: Color32,
    /// The disc of the mark on an odd kind.
    pub mark: Color32,
    pub shadow: Color32,
}

const fn hex(rgb: u32) -> Color32 {
    let [red, green, blue, _] = Colour::hex(rgb).0;
    Color32::from_rgb(red, green, blue)
}

const DARK: Palette = Palette {
    scheme: Scheme::DARK,
    panel: hex(0x1C_1F26),
    sunken: hex(0x13_151A),
    control: hex(0x2B_2F3A),
    hovered: hex(0x38_3D4B),
    raised: hex(0x36_3B49),
    line: hex(0x2F_3340),
    accent: hex(0x69_A4FF),
    on_accent: hex(0x0B_1628),
    good: hex(0x4F_D18B),
    bad: hex(0xFF_7B7B),
    caution: hex(0xF5_BB4E),
    mark: hex(0xFF_C53D),
    shadow: Color32::from_black_alpha(110),
};

const LIGHT: Palette = Palette {
    scheme: Scheme::LIGHT,
    panel: hex(0xFB_FBFD),
    sunken: hex(0xEC_EEF3),
    control: hex(0xE9_ECF2),
    hovered: hex(0xDB_E0EA),
    raised: hex(0xFF_FFFF),
    line: hex(0xD8_DCE5),
    accent: hex(0x1F_62DE),
    on_accent: hex(0xFF_FFFF),
    good: hex(0x0F_7A45),
    bad: hex(0xC9_2A35),
    caution: hex(0x9A_5B00),
    mark: hex(0xFF_C53D),
    shadow: Color32::from_black_alpha(40),
};

impl Palette {
    pub fn of(ui: &Ui) -> &'static Self {
        if ui.visuals().dark_mode {
            &DARK
        } else {
            &LIGHT
        }
    }

    pub fn text(&self) -> Color32 {
        to_egui(self.scheme.text)
    }

    pub fn faint(&self) -> Color32 {
        to_egui(self.scheme.faint_text)
    }

    /// A wash of `colour` to put behind text.
    pub fn tint(&self, colour: Color32) -> Color32 {
        self.panel.lerp_to_gamma(colour, 0.14)
    }
}

pub fn to_egui(Colour([red, green, blue, alpha]): Colour) -> Color32 {
    Color32::from_rgba_unmultiplied(red, green, blue, alpha)
}

pub fn to_picture(colour: Color32) -> Colour {
    Colour(colour.to_srgba_unmultiplied())
}

pub fn strong(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("strong".into()))
}

/// The icons have a family to themselves, because the text font uses the same private code points.
pub fn icons(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("icons".into()))
}

pub fn install(ctx: &Context) {
    ctx.set_fonts(fonts());
    ctx.style_mut_of(egui::Theme::Dark, |style| restyle(style, &DARK));
    ctx.style_mut_of(egui::Theme::Light, |style| restyle(style, &LIGHT));
    ctx.options_mut(|options| {
        // These keys are in the command table.
        options.zoom_with_keyboard = false;
        options.quit_shortcuts.clear();
        let input = &mut options.input_options;
        input.max_click_duration = f64::INFINITY;
        input.max_click_dist = MAX_CLICK_DRIFT;
        input.surrender_focus_on = egui::SurrenderFocusOn::Presses;
    });
}

pub fn follow_preferences(ctx: &Context, preferences: &Preferences) {
    ctx.set_theme(match preferences.theme {
        Theme::System => ThemePreference::System,
        Theme::Light => ThemePreference::Light,
        Theme::Dark => ThemePreference::Dark,
    });
    let has_motion = preferences.has_motion;
    ctx.all_styles_mut(|style| {
        style.animation_time = if has_motion { FADE_SECONDS } else { 0.0 };
        style.scroll_animation = if has_motion {
            ScrollAnimation::default()
        } else {
            ScrollAnimation::none()
        };
    });
}

fn fonts() -> FontDefinitions {
    let inter = |weight: f32| {
        let tweak = FontTweak {
            coords: VariationCoords::new([(b"wght", weight)]),
            ..FontTweak::default()
        };
        FontData::from_static(damascene_fonts_inter::INTER_VARIABLE).tweak(tweak)
    };
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts
        .families
        .get(&FontFamily::Proportional)
        .cloned()
        .unwrap_or_default();
    for (name, family, data) in [
        ("regular", FontFamily::Proportional, inter(420.0)),
        ("strong", strong(0.0).family, inter(620.0)),
        (
            "icons",
            icons(0.0).family,
            FontData::from_static(lucide_icons::LUCIDE_FONT_BYTES),
        ),
    ] {
        fonts.font_data.insert(name.to_owned(), Arc::new(data));
        fonts.families.insert(
            family,
            [name.to_owned()]
                .into_iter()
                .chain(fallbacks.clone())
                .collect(),
        );
    }
    fonts
}

fn restyle(style: &mut Style, palette: &Palette) {
    style.text_styles.extend([
        (TextStyle::Small, FontId::proportional(SMALL_TEXT)),
        (TextStyle::Body, FontId::proportional(BODY_TEXT)),
        (TextStyle::Button, FontId::proportional(BODY_TEXT)),
        (TextStyle::Heading, strong(HEADING_TEXT)),
    ]);
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.35;

    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(6.0, 6.0);
    spacing.button_padding = vec2(10.0, 4.0);
    spacing.interact_size = vec2(CONTROL_HEIGHT, CONTROL_HEIGHT);
    spacing.extra_text_line_spacing = 2.0;
    spacing.icon_width = ICON;
    spacing.icon_spacing = 7.0;
    spacing.menu_margin = Margin::same(6);
    spacing.slider_rail_height = 5.0;
    spacing.tooltip_width = 300.0;
    spacing.combo_height = 320.0;
    // A bar that always shows, beside the content, says that there is more without covering any of it.
    spacing.scroll = ScrollStyle {
        floating_width: 3.0,
        bar_width: 6.0,
        floating_allocated_width: 8.0,
        dormant_handle_opacity: 0.25,
        active_handle_opacity: 0.35,
        ..ScrollStyle::floating()
    };

    let visuals = &mut style.visuals;
    let shadow = Shadow {
        offset: [0, 6],
        blur: 22,
        spread: 0,
        color: palette.shadow,
    };
    visuals.panel_fill = palette.panel;
    visuals.window_fill = palette.panel;
    visuals.extreme_bg_color = palette.sunken;
    visuals.window_shadow = shadow;
    visuals.popup_shadow = shadow;
    visuals.window_stroke = Stroke::new(1.0, palette.line);
    visuals.menu_corner_radius = CornerRadius::same(RADIUS + 3);
    visuals.weak_text_color = Some(palette.faint());
    visuals.hyperlink_color = palette.accent;
    visuals.warn_fg_color = palette.caution;
    visuals.error_fg_color = palette.bad;
    visuals.selection.bg_fill = palette.panel.lerp_to_gamma(palette.accent, 0.3);
    visuals.selection.stroke = Stroke::new(1.5, palette.text());
    visuals.slider_trailing_fill = true;
    visuals.handle_shape = egui::style::HandleShape::Circle;
    // A blinking cursor would keep an idle window repainting.
    visuals.text_cursor.blink = false;

    let widgets = &mut visuals.widgets;
    for (state, fill, outline) in [
        (&mut widgets.noninteractive, palette.panel, palette.line),
        (&mut widgets.inactive, palette.control, Color32::TRANSPARENT),
        (&mut widgets.hovered, palette.hovered, Color32::TRANSPARENT),
        // egui also draws the widget that has the keyboard's focus as active.
        (&mut widgets.active, palette.hovered, palette.accent),
        (&mut widgets.open, palette.hovered, Color32::TRANSPARENT),
    ] {
        state.bg_fill = fill;
        state.weak_bg_fill = fill;
        state.expansion = 0.0;
        state.bg_stroke = Stroke::new(1.0, outline);
        state.fg_stroke = Stroke::new(1.5, palette.text());
        state.corner_radius = CornerRadius::same(RADIUS);
    }
}
