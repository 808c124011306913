// Dialogs that ask for one line of text: a name, or a room's code.
#pragma once

#include "core/tournament/bracket.hpp"
#include "scenes/widgets/keypad_dialog.hpp"
#include "session/online/live_online.hpp"
#include "session/profile/memos.hpp"

namespace sg {

class EntryScene : public KeypadDialog {
public:
    std::string_view name() const override { return "entry"; }
    void draw(Canvas& canvas) const override;

protected:
    // `field` is the id of the dialog's words under entry.heading and entry.about.
    EntryScene(const Context& ctx, std::string_view field, const Keypad::Layout& layout, std::string text)
        : KeypadDialog(ctx, layout, std::move(text)), field_(field) {}

private:
    std::string_view field_;
};

// A player's name, which is remembered.
class NameEntryScene final : public EntryScene {
public:
    NameEntryScene(const Context& ctx, Memos& memos, Memo memo);

private:
    bool submit(const std::string& text) override;

    Memos& memos_;
    Memo memo_;
};

// Adds a person to the next tournament.
class EntrantNameScene final : public EntryScene {
public:
    EntrantNameScene(const Context& ctx, TournamentSetup& draft);

private:
    bool submit(const std::string& text) override;

    TournamentSetup& draft_;
};

// Joins the room with the code entered.
class RoomCodeScene final : public EntryScene {
public:
    RoomCodeScene(const Context& ctx, const Memos& memos, LiveOnline& online);

private:
    bool submit(const std::string& text) override;

    const Memos& memos_;
    LiveOnline& online_;
};

}  // namespace sg
