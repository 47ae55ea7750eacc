use egui::{Event, Modifiers, PointerButton, vec2};
use egui_kittest::kittest::Queryable;

use super::window::Window;

const LEVEL: &str = r#"<map width="4" height="2" tilewidth="8" tileheight="8">
<layer name="Ground"><data encoding="csv">1,5,7,1,1,1,9,1</data></layer>
<layer name="Trees"><data encoding="csv">0,0,0,0,0,3,0,0</data></layer>
<objectgroup><object name="start" x="1" y="1"/><object name="goal" x="25" y="1"/></objectgroup></map>"#;

fn click_tile(window: &mut Window, [x, y]: [f32; 2], modifiers: Modifiers) {
    let map = window.harness.get_by_label("Map of tiles").rect();
    let pos = map.lerp_inside(vec2(x + 0.5, y + 0.5) / vec2(4.0, 2.0));
    window.event(Event::ModifiersChanged(modifiers));
    window.event(Event::PointerMoved(pos));
    for pressed in [true, false] {
        window.event(Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers,
        });
    }
    window.event(Event::ModifiersChanged(Modifiers::NONE));
}

#[test]
fn tiles_are_given_roles_on_the_map_and_keep_them_after_a_save_and_a_restart() {
    let mut window = Window::with("S.G");
    window.drop_file("level.tmx", LEVEL);
    window.wait_for("nothing says which tiles");
    window.click("Automatic");
    window.click("Ground");
    window.wait_for("each of its 4 symbols");
    click_tile(&mut window, [1.0, 0.0], Modifiers::NONE);
    click_tile(&mut window, [2.0, 0.0], Modifiers::SHIFT);
    window.click_when_enabled("Open");
    assert_eq!(window.text(), "S##G\n....");

    window.change_file("level.tmx", "1,1,9,1", "6,1,9,1");
    window.wait_for("Reloaded");
    assert_eq!(window.text(), "S##G\n#...");

    let mut window = window.restart();
    window.change_file("level.tmx", "1,5,7,1", "1,1,7,1");
    window.wait_for("Reloaded");
    assert_eq!(window.text(), "S.#G\n#...");
    window.paste("S.G");
    window.drop_file("level.tmx", LEVEL);
    assert!(window.shows("as you chose before") && window.text() == "S##G\n....");

    window.paste("S.G");
    window.drop_file("level.tmx", LEVEL.replace("Ground", "Earth"));
    window.wait_for("there is no layer");
}
