#include "scenes/versus/entry_scene.hpp"

#include "scenes/versus/entrants.hpp"

namespace sg {
namespace {

std::string without_spaces_around(const std::string& text) {
    const std::size_t first = text.find_first_not_of(' ');
    return first == std::string::npos ? "" : text.substr(first, text.find_last_not_of(' ') + 1 - first);
}

}  // namespace

void EntryScene::draw(Canvas& canvas) const {
    draw_dialog(canvas, {230, 70, 820, 536}, context.text.in("entry.heading", field_),
                context.text.in("entry.about", field_));
}

NameEntryScene::NameEntryScene(const Context& ctx, Memos& memos, Memo memo)
    : EntryScene(ctx, "name", name_layout(Entrant::longest_name), memos[memo]), memos_(memos), memo_(memo) {}

bool NameEntryScene::submit(const std::string& text) {
    memos_.set(memo_, without_spaces_around(text));
    context.navigator.close();
    return true;
}

EntrantNameScene::EntrantNameScene(const Context& ctx, TournamentSetup& draft)
    : EntryScene(ctx, "name", name_layout(Entrant::longest_name), ""), draft_(draft) {}

bool EntrantNameScene::submit(const std::string& text) {
    const std::string entered = without_spaces_around(text);
    const int people = static_cast<int>(std::ranges::count_if(draft_.entrants, &Entrant::is_person));
    draft_.entrants.push_back(
        {entered.empty() ? context.text("people.player", {{"number", people + 1}}) : entered});
    context.navigator.close();
    return true;
}

RoomCodeScene::RoomCodeScene(const Context& ctx, const Memos& memos, LiveOnline& online)
    : EntryScene(ctx, "code",
                 {.letters = room_code_letters,
                  .columns = 8,
                  .longest = room_code_length,
                  .top = {stage.w / 2, 204}},
                 memos[Memo::RoomCode]),
      memos_(memos),
      online_(online) {}

// The code is not saved, because its room will be gone by the next launch.
bool RoomCodeScene::submit(const std::string& text) {
    if (text.size() != room_code_length) return false;
    online_.join_room(memos_[Memo::Address], text, remembered_name(context.text, memos_, Memo::OnlineName));
    context.navigator.go(route::OnlineRoom{});
    return true;
}

}  // namespace sg
