#include "scenes/menus/how_to_scene.hpp"

#include "scenes/hands/duel_art.hpp"
#include "scenes/hands/wheel.hpp"

namespace sg {
namespace {

struct Lesson {
    std::string_view id;
    // Each picture is "wheel", "face:ID" for an opponent's face, or the name of an art file.
    std::array<std::string_view, 3> pictures;
};

// In the order of Mode.
constexpr std::array lessons{
    Lesson{"duel", {"wheel", "face:cycle", "face:oracle"}},
    Lesson{"vault", {"vault/card_classic", "vault/card_heist", "vault/card_daily"}},
    Lesson{"gauntlet", {"face:dummy", "gauntlet/stakes", "gauntlet/loot"}},
    Lesson{"couch", {"people/couch", "wheel", "face:oracle"}},
    Lesson{"race", {"people/race", "vault/card_classic", "gauntlet/trophy"}},
    Lesson{"cup", {"people/tournament", "face:random", "gauntlet/trophy"}},
    Lesson{"online", {"people/online", "vault/card_classic", "people/couch"}},
};

std::vector<std::string> lesson_labels() {
    std::vector<std::string> labels;
    labels.reserve(lessons.size());
    for (const Lesson& lesson : lessons) labels.push_back("how." + std::string(lesson.id) + ".tab");
    return labels;
}

void draw_picture(Canvas& canvas, const Catalogue& text, std::string_view picture, Rect area) {
    if (picture == "wheel")
        Wheel{area.centre() + Vec2{0, 28}, 108}.draw(canvas, text, *bare_classic_rules(), Throw::Rock);
    else if (picture.starts_with("face:"))
        draw_face(canvas, picture.substr(5), Mood::Smug, area);
    else
        canvas.sprite(picture, area, {});
}

}  // namespace

HowToScene::HowToScene(const Context& ctx, Mode first)
    : Screen(ctx), tabs_(ctx, lesson_labels(), 132, static_cast<int>(first)) {}

void HowToScene::handle(const Input& input) {
    if (input.action == Action::Back || input.action == Action::Confirm)
        context.go_back();
    else
        tabs_.handle(input, input.along(Action::Left, Action::Right));
}

void HowToScene::draw(Canvas& canvas) const {
    const Lesson& lesson = lessons[tabs_.current()];
    const std::string group = "how." + std::string(lesson.id);
    draw_heading(canvas, context.text("how.heading"));
    tabs_.draw(canvas);
    const Layer layer(canvas, tabs_.arrival());
    for (int step = 0; step < 3; ++step) {
        const Rect card{theme::margin + 400 * real(step), 112, 384, 540};
        const std::string number = std::to_string(step + 1);
        canvas.panel(card, {});
        canvas.text(number, {card.x + 32, card.y + 40}, neon(theme::heading, theme::gold));
        draw_picture(canvas, context.text, lesson.pictures[step],
                     Rect::around({card.centre().x, card.y + 144}, 240));
        draw_fitted(canvas, context.text.in(group, "title" + number), {card.centre().x, card.y + 298},
                    card.w - 32, heavy(theme::large, theme::gold, Align::Centre));
        draw_paragraph(canvas, context.text.in(group, "text" + number),
                       {card.x + 20, card.y + 322, card.w - 40, 206}, plain(theme::ink, Align::Centre));
    }
}

}  // namespace sg
