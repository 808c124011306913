// Every sound effect and music track. Each id names a [sound.ID] table in assets/sound.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

// Each list makes both an enum and its ids, so that the two cannot drift apart.
// NOLINTBEGIN(*-macro-usage, bugprone-macro-parentheses)
#define SG_SOUNDS(X)                 \
    X(Move, "move")                  \
    X(Confirm, "confirm")            \
    X(Back, "back")                  \
    X(Deny, "deny")                  \
    X(Notice, "notice")              \
    X(Tick, "tick")                  \
    X(Lock, "lock")                  \
    X(Pump, "pump")                  \
    X(Reveal, "reveal")              \
    X(Hit, "hit")                    \
    X(Win, "win")                    \
    X(Loss, "loss")                  \
    X(Draw, "draw")                  \
    X(Read, "read")                  \
    X(MatchWon, "match_won")         \
    X(MatchLost, "match_lost")       \
    X(Achievement, "achievement")    \
    X(Record, "record")              \
    X(Dial, "dial")                  \
    X(Tumbler, "tumbler")            \
    X(Higher, "higher")              \
    X(Lower, "lower")                \
    X(Heat, "heat")                  \
    X(Clue, "clue")                  \
    X(Countdown, "countdown")        \
    X(DoorOpen, "door_open")         \
    X(Alarm, "alarm")                \
    X(Star, "star")                  \
    X(Trip, "trip")                  \
    X(Echo, "echo")                  \
    X(Toll, "toll")                  \
    X(Flee, "flee")                  \
    X(Slip, "slip")                  \
    X(BuildingOpen, "building_open") \
    X(Crit, "crit")                  \
    X(Laser, "laser")                \
    X(Tally, "tally")                \
    X(TallyBig, "tally_big")         \
    X(BigHit, "big_hit")             \
    X(WrongCall, "wrong_call")       \
    X(Noticed, "noticed")            \
    X(Gadget, "gadget")              \
    X(BossEnters, "boss_enters")     \
    X(BossDown, "boss_down")         \
    X(Drill, "drill")                \
    X(Leech, "leech")                \
    X(Jammer, "jammer")              \
    X(Aegis, "aegis")                \
    X(Overclock, "overclock")        \
    X(Spark, "spark")                \
    X(Arm, "arm")                    \
    X(Heal, "heal")                  \
    X(ChipOff, "chip_off")           \
    X(EnemyDown, "enemy_down")       \
    X(HabitFound, "habit_found")     \
    X(Feint, "feint")                \
    X(Boon, "boon")                  \
    X(Curse, "curse")                \
    X(LevelUp, "level_up")           \
    X(Card, "card")                  \
    X(Reroll, "reroll")              \
    X(Step, "step")

#define SG_MUSIC(X)             \
    X(Title, "title")           \
    X(Duel, "duel")             \
    X(Vault, "vault")           \
    X(Gauntlet, "gauntlet")     \
    X(Boss, "boss")             \
    X(Versus, "versus")         \
    X(Tournament, "tournament") \
    X(Records, "records")

#define SG_ENUMERATOR(name, id) name,
#define SG_ID(name, id) id,
// NOLINTEND(*-macro-usage, bugprone-macro-parentheses)

namespace sg {

enum class Sound : std::uint8_t { SG_SOUNDS(SG_ENUMERATOR) };
enum class Music : std::uint8_t { SG_MUSIC(SG_ENUMERATOR) };

inline constexpr auto sound_ids = std::to_array<std::string_view>({SG_SOUNDS(SG_ID)});
inline constexpr auto music_ids = std::to_array<std::string_view>({SG_MUSIC(SG_ID)});

constexpr std::string_view id_of(Sound sound) {
    return sound_ids[static_cast<int>(sound)];
}
constexpr std::string_view id_of(Music music) {
    return music_ids[static_cast<int>(music)];
}

}  // namespace sg

#undef SG_SOUNDS
#undef SG_MUSIC
#undef SG_ENUMERATOR
#undef SG_ID
