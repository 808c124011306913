// Where a scene can send the player. Scenes know each other only by these values.
#pragma once

#include <cstdint>

namespace sg {

enum class Place : std::uint8_t {
    Title,
    DuelSetup,
    Duel,
    Pause,
    MatchResult,
    Settings,
    Camera,
    Remap,
    HowTo,
    Attract,
    Records,
    Tells,
    Initials,
    Forget,
    Profiles,
    ProfileName,
    DeleteProfile,
    History,
    EraseHistory,
    VaultSetup,
    VaultOptions,
    Vault,
    VaultResult,
    VaultReview,
    GauntletLobby,
    Gauntlet,  // whichever screen the run is at
    Build,
    Bestiary,
    SeedEntry,
    RunInitials,
    Rules,
    Wheel,  // of the bout in play
    People,
    Join,
    MemoEntry,
    Couch,
    CouchResult,
    Race,
    Tournament,  // its set-up, its bracket or its podium
    EntrantName,
    TournamentBout,
    Online,
    Servers,
    NewAddress,
    EditAddress,
    OnlineRoom,
    OnlineBout,
    OnlineResult
};

// What two people take their seats for.
enum class Joining : std::uint8_t { Couch, Race, Tournament };
// The cards of Place::People.
enum class Gathering : std::uint8_t { Couch, Race, Tournament, Online };

// What a server's address is asked for.
enum class Addressing : std::uint8_t { Join, Keep };

struct Route {
    Place place = Place::Title;
    // Initials and RunInitials: the row to sign. Vault: the VaultKind. SeedEntry: the tier. Join: the
    // Joining.
    // MemoEntry: the Memo. DeleteProfile: its number. Servers, NewAddress and EditAddress: the Addressing.
    // People: the Gathering in focus.
    std::int64_t subject = 0;
};

class Navigator {
public:
    virtual ~Navigator() = default;

    // Closes everything else.
    virtual void go(Route route) = 0;
    // On top of what is open, which `close` returns to.
    virtual void open(Route route) = 0;
    virtual void close() = 0;
    virtual void quit() = 0;
};

}  // namespace sg
