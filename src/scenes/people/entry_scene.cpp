#include "scenes/people/entry_scene.hpp"

#include "scenes/widgets/entrants.hpp"
#include "scenes/widgets/labels.hpp"

namespace sg {
namespace {

Keypad::Layout entry_layout(std::optional<Memo> memo) {
    constexpr Vec2 top{stage.w / 2, 204};
    if (memo == Memo::Address)
        return {
            .letters = "1234567890ABCDEFGHIJKLMNOPQRSTUVWXYZ.:-_", .columns = 10, .longest = 54, .top = top};
    if (memo == Memo::RoomCode)
        return {.letters = room_code_letters, .columns = 8, .longest = room_code_length, .top = top};
    return {.letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ.-! 1234567890",
            .columns = 10,
            .longest = Entrant::longest_name,
            .any_letter = true,
            .top = top};
}

std::string without_spaces_around(const std::string& text) {
    const std::size_t first = text.find_first_not_of(' ');
    return first == std::string::npos ? "" : text.substr(first, text.find_last_not_of(' ') + 1 - first);
}

}  // namespace

EntryScene::EntryScene(const Context& cabinet, std::optional<Memo> memo)
    : Screen(cabinet),
      memo_(memo),
      keypad_(cabinet, entry_layout(memo), memo ? cabinet.session.memos()[*memo] : "") {}

void EntryScene::handle(const Input& input) {
    if (input.action == Action::Back) context.go_back();
    if (!keypad_.handle(input)) return;
    const std::string text = without_spaces_around(keypad_.text());
    if (memo_ == Memo::RoomCode && text.size() != room_code_length) {
        context.audio.play("deny");
        return;
    }
    Session& session = context.session;
    memo_ ? session.memos().set(*memo_, text) : add_entrant(text);
    context.audio.play("confirm");
    context.navigator.close();
    if (memo_ != Memo::RoomCode) return;
    session.online().join_room(session.memos()[Memo::Address], text,
                               remembered_name(context, Memo::OnlineName));
    context.navigator.go({Place::OnlineRoom});
}

void EntryScene::add_entrant(const std::string& name) const {
    std::vector<Entrant>& entrants = context.session.tournament().draft().entrants;
    const int people = static_cast<int>(std::ranges::count_if(entrants, &Entrant::is_person));
    entrants.push_back({name.empty() ? context.text("people.player", {{"number", people + 1}}) : name});
}

void EntryScene::draw(Canvas& canvas) const {
    std::string_view field = memo_ == Memo::Address ? "address" : "name";
    if (memo_ == Memo::RoomCode) field = "code";
    canvas.panel({230, 70, 820, 536}, {theme::ground, theme::gold, 24, theme::gold.faded(0.35F)});
    canvas.text(context.text.in("entry.heading", field), {stage.w / 2, 120},
                neon(theme::heading, theme::gold));
    canvas.text(context.text.in("entry.about", field), {stage.w / 2, 172},
                caption(theme::muted, Align::Centre));
    keypad_.draw(canvas);
}

}  // namespace sg
