#include "scenes/versus/entry_scene.hpp"

#include "scenes/versus/entrants.hpp"

namespace sg {
namespace {

std::string without_spaces_around(const std::string& text) {
    const std::size_t first = text.find_first_not_of(' ');
    return first == std::string::npos ? "" : text.substr(first, text.find_last_not_of(' ') + 1 - first);
}

}  // namespace

EntryScene::EntryScene(const Context& cabinet, std::optional<Memo> memo)
    : KeypadDialog(cabinet, layout_for(memo), memo ? cabinet.session.memos()[*memo] : ""), memo_(memo) {}

Keypad::Layout EntryScene::layout_for(std::optional<Memo> memo) {
    const Keypad::Layout name = name_layout(Entrant::longest_name);
    if (memo == Memo::RoomCode)
        return {.letters = room_code_letters, .columns = 8, .longest = room_code_length, .top = name.top};
    return name;
}

bool EntryScene::submit(const std::string& text) {
    if (memo_ == Memo::RoomCode && text.size() != room_code_length) return false;
    Session& session = context.session;
    context.navigator.close();
    if (memo_ != Memo::RoomCode) {
        const std::string entered = without_spaces_around(text);
        memo_ ? session.memos().set(*memo_, entered) : add_entrant(entered);
        return true;
    }
    // A code is not kept, since its room will be gone by the next time.
    session.online().join_room(session.memos()[Memo::Address], text,
                               remembered_name(context, Memo::OnlineName));
    context.navigator.go({Place::OnlineRoom});
    return true;
}

void EntryScene::add_entrant(const std::string& name) const {
    std::vector<Entrant>& entrants = context.session.tournament().draft().entrants;
    const int people = static_cast<int>(std::ranges::count_if(entrants, &Entrant::is_person));
    entrants.push_back({name.empty() ? context.text("people.player", {{"number", people + 1}}) : name});
}

void EntryScene::draw(Canvas& canvas) const {
    const std::string_view field = memo_ == Memo::RoomCode ? "code" : "name";
    draw_dialog(canvas, {230, 70, 820, 536}, context.text.in("entry.heading", field),
                context.text.in("entry.about", field));
}

}  // namespace sg
