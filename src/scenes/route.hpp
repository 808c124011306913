// Where a screen can send the player: one type for each destination, holding its arguments.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "core/duel/rule_set.hpp"
#include "core/duel/tells.hpp"
#include "core/mode.hpp"
#include "core/vault/options.hpp"
#include "session/profile/memos.hpp"

namespace sg {

// The games that two people can play on one machine.
enum class LocalGame : std::uint8_t { Couch, Race, Tournament };
// The cards of the People screen, in order.
enum class PeopleGame : std::uint8_t { Couch, Race, Tournament, Online };
// Whether to join a room at the address that the player gives, or only to save the address.
enum class AddressUse : std::uint8_t { Join, Save };
// The tabs of Records that other screens link to.
enum class RecordsTab : std::uint8_t { Duel, Tells, Vault };

// A pause menu row that each mode fills in for itself.
struct PauseRow {
    std::string label_id;
    std::string_view icon;
    std::function<void()> activate;
    bool asks_twice = false;
};

namespace route {

// Menus
struct Title {};
struct Attract {};
struct HowTo {};
// Filled in by the screen that is paused.
struct Pause {
    PauseRow end_game;
    PauseRow reference;                                // something to look up, such as the records
    std::function<std::optional<int>()> seconds_left;  // set only if the clock keeps running during the pause
};
struct Settings {};
struct Camera {};
struct Remap {};
// Asks for the buttons of a pad that has no mapping.
struct PadSetup {
    int pad = 0;
};
struct Rules {
    bool with_people = false;  // choose for games with other people, and not for the Duel
};
// Shows one rule set, with nothing to choose.
struct Wheel {
    SharedRules rules;
};

// Profiles
struct Profiles {};
struct ProfileName {};
struct DeleteProfile {
    int number = 0;
};
struct History {};
struct EraseHistory {};
struct LoadSave {
    std::filesystem::path file;
};
// Asks what to do about a save from a newer version.
struct NewerSave {
    std::function<void()> play_anyway;
};

// Records
struct Records {
    std::optional<RecordsTab> tab;  // if empty: the Vault tab after playing Vault, otherwise the Duel tab
};
struct Forget {};
struct TellsCard {};
struct Drill {
    Habit habit;
    SharedRules rules;
};
struct Initials {
    std::int64_t streak_id = 0;
};
struct RunInitials {
    std::int64_t run_id = 0;
};

// Duel
struct DuelSetup {};
struct Duel {
    bool resume = false;  // continue LiveDuel's waiting match
};
// The digits of the seal, and a check of the last round's.
struct SealProof {};
struct MatchResult {};
// The ending of the ladder.
struct Champion {};

// Vault
struct VaultSetup {};
struct Heist {};
struct Safes {};
struct VaultOptions {};
struct Vault {
    VaultChoice choice = classic_vault;
    std::string heist_safe;
};
struct VaultResult {};
struct VaultReview {};
struct SetSafe {};
struct SetSafeResult {};

// Gauntlet
struct GauntletLobby {};
// The screen for the run's current phase.
struct Gauntlet {};
struct Build {};
struct Bestiary {};
struct PastRuns {};
struct SeedEntry {
    int tier = 0;
    int glove = 0;
};

// Games with other people
struct People {
    PeopleGame focus = PeopleGame::Couch;
};
struct Join {
    LocalGame game = LocalGame::Couch;
    bool keep_controllers = false;  // the last game's winner stays on, and the loser hands theirs over
};
struct NameEntry {
    Memo memo = Memo::OnlineName;
};
struct Couch {};
struct HalfTime {};
struct CouchResult {
    LocalGame game = LocalGame::Couch;
};
// The guests and the evening's tally.
struct Party {};
struct GuestCard {
    std::int64_t id = 0;
};
struct GuestName {
    std::int64_t id = 0;  // 0 adds a guest
};
struct Honours {};
struct Race {};
// The tournament's set-up, bracket or podium, whichever is current.
struct Tournament {};
struct EntrantName {};
struct TournamentBout {};

// Online
struct Online {};
struct Servers {
    AddressUse use = AddressUse::Join;
};
struct Address {
    AddressUse use = AddressUse::Join;
    std::string text;  // the initial text
};
struct RoomCode {};
struct Nearby {};
struct OnlineCheck {};
struct OnlineRoom {
    std::optional<std::string> invitation;  // to accept on arrival
};
struct OnlineBout {};
struct OnlineResult {};

// What a link leads to, if that would connect, use a Daily's one try, or replace a game. Each asks first.
struct LinkedDuel {};
struct LinkedDaily {
    Mode mode = Mode::Vault;
};
struct LinkedRun {
    std::uint64_t seed = 0;
    int tier = 0;
    std::string glove;  // its id; if empty, the first
};
struct LinkedRoom {
    std::string invitation;
};

using Any =
    std::variant<Title, Attract, HowTo, Pause, Settings, Camera, Remap, PadSetup, Rules, Wheel, Profiles,
                 ProfileName, DeleteProfile, History, EraseHistory, NewerSave, LoadSave, LinkedDuel,
                 LinkedDaily, LinkedRun, LinkedRoom, Records, Forget, TellsCard, Drill, Initials, RunInitials,
                 DuelSetup, Duel, SealProof, MatchResult, Champion, VaultSetup, Heist, Safes, VaultOptions,
                 Vault, VaultResult, VaultReview, GauntletLobby, Gauntlet, Build, Bestiary, SeedEntry, People,
                 Join, NameEntry, Couch, CouchResult, HalfTime, Party, GuestCard, GuestName, Honours, Race,
                 Tournament, EntrantName, TournamentBout, Online, Servers, Address, RoomCode, Nearby,
                 OnlineCheck, OnlineRoom, OnlineBout, OnlineResult, SetSafe, SetSafeResult, PastRuns>;

}  // namespace route

using Route = route::Any;

class Navigator {
public:
    virtual ~Navigator() = default;

    // Closes every open screen, then opens this one.
    virtual void go(const Route& to) = 0;
    // Opens this screen on top of the current one. `close` returns to the current one.
    virtual void open(const Route& to) = 0;
    virtual void close() = 0;
    virtual void quit() = 0;
};

}  // namespace sg
