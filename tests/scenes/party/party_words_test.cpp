// Whatever the Oracle or an award says of a guest is counted again here, from the throws alone.
#include <gmock/gmock.h>
#include <map>
#include <set>

#include "core/party/honours.hpp"
#include "scenes/cabinet.hpp"
#include "scenes/party/honour_evidence.hpp"
#include "store/files/catalogue_file.hpp"
#include "support/evenings.hpp"
#include "support/sample_rules.hpp"

namespace sg {
namespace {

using std::to_string;
using testing::Contains;
using testing::HasSubstr;
using Sentences = std::set<std::string>;

// Returns every true count of a habit, such as "threw Rock 5 times in 7".
Sentences true_habits(const Evening& evening, GuestId guest) {
    std::map<std::string, std::pair<int, int>> counts;
    const auto count = [&counts](const std::string& deed, bool done) {
        counts[deed].first += done ? 1 : 0;
        counts[deed].second += 1;
    };
    for (const PartyGame& game : evening)
        for (std::size_t at = 0; game.seat_of(guest) && at < game.bout.rounds.size(); ++at) {
            const auto round = [&](std::size_t index) {
                return seen_from(*game.seat_of(guest), game.bout.rounds[index]);
            };
            const Throw thrown = round(at).player;
            for (const Throw gesture : all_throws) {
                const std::string name = std::array{"Rock", "Paper", "Scissors"}[index_of(gesture)];
                count("threw " + name, thrown == gesture);
                count("kept away from " + name, thrown != gesture);
            }
            if (const std::optional<Throw> lit = game.bout.stake_of(at).lit()) {
                count("threw the gesture in the spotlight", thrown == lit);
                count("countered the gesture in the spotlight", thrown == shifted(*lit, 1));
            }
            if (at == 0) continue;
            const Exchange last = round(at - 1);
            count("repeated the last throw", thrown == last.player);
            count("changed throw", thrown != last.player);
            count("copied the rival's last throw", thrown == last.machine);
            count("countered the rival's last throw", thrown == shifted(last.machine, 1));
            if (last.outcome() == Outcome::Win) count("kept the throw after a win", thrown == last.player);
            if (last.outcome() == Outcome::Loss) count("switched after a loss", thrown != last.player);
        }
    Sentences habits;
    for (const auto& [deed, tally] : counts)
        habits.insert(deed + " " + to_string(tally.first) + " times in " + to_string(tally.second));
    return habits;
}

// For each award, the best figure that anyone reached, and every "NAME: sentence" that is true of it.
class Feats {
public:
    Feats(const Evening& evening, std::span<const Guest> guests) {
        for (const Guest& guest : guests) add_guest(evening, guest);
    }
    const Sentences& best(HonourKind kind) { return feats_[kind].rbegin()->second; }
    bool reaches(HonourKind kind, int least) {
        return !feats_[kind].empty() && feats_[kind].rbegin()->first >= least;
    }

private:
    void add(HonourKind kind, int figure, const Guest& guest, const std::string& sentence) {
        feats_[kind][figure].insert(guest.name + ": " + sentence);
    }

    void add_guest(const Evening& evening, const Guest& guest) {
        int crowns = 0;
        int streak = 0;
        for (const PartyGame& game : evening) {
            if (!game.seat_of(guest.id)) continue;
            const int seat = *game.seat_of(guest.id);
            add_game(game, seat, guest);
            if (game.winner) streak = game.winner == seat ? streak + 1 : 0;
            if (game.winner == seat) crowns += game.kind == PartyGameKind::Final ? 3 : 1;
            add(HonourKind::Reign, streak, guest, "Won " + to_string(streak) + " games in a row.");
        }
        add(HonourKind::Champion, crowns, guest, to_string(crowns) + " crown");
    }

    void add_game(const PartyGame& game, int seat, const Guest& guest) {
        const std::string rival = game.bout.seats[1 - seat].name;
        const auto text_of = [](Score score) {
            return to_string(score.player) + " : " + to_string(score.machine);
        };
        const Score end = seen_from(seat, game.bout.score());
        int wins = 0;
        int alike = 0;
        for (std::size_t at = 0; at < game.bout.rounds.size(); ++at) {
            const Exchange round = seen_from(seat, game.bout.rounds[at]);
            wins = round.player == shifted(round.machine, 1) ? wins + 1 : 0;
            alike = round.player == round.machine ? alike + 1 : 0;
            add(HonourKind::HotHand, wins, guest,
                "Won " + to_string(wins) + " rounds in a row against " + rival + ".");
            add(HonourKind::MindMeld, alike, guest,
                "They chose the same throw " + to_string(alike) + " times in a row.");
            const Score then = seen_from(seat, game.bout.score_before(at));
            if (game.winner == seat)
                add(HonourKind::Comeback, then.machine - then.player, guest,
                    "Was " + text_of(then) + " down against " + rival + ", and won " + text_of(end) + ".");
        }
        if (game.winner == seat)
            add(HonourKind::LongShot, game.hit_among, guest,
                "Cracked the Classic safe against " + rival + ", with " + to_string(game.hit_among) +
                    " numbers still possible.");
        if (game.winner == 1 - seat && end.machine - end.player <= 2)
            add(HonourKind::NearMiss, end.player, guest,
                "Pushed " + rival + " all the way, and lost by only " + text_of(end) + ".");
    }

    std::map<HonourKind, std::map<int, Sentences>> feats_;
};

bool says_one_of(const std::string& words, const std::string& before, const Sentences& sentences,
                 const std::string& after) {
    return std::ranges::any_of(sentences, [&](const std::string& sentence) {
        return words.find(before + sentence + after) != std::string::npos;
    });
}

void expect_true_reading(const Honour& honour, const std::string& words, const Evening& evening,
                         std::span<const Guest> guests) {
    const auto quirk_of = [&](const Guest& guest) {
        return strongest_quirk(*honour.rules, turns_of(evening, guest.id, *honour.rules));
    };
    const Guest& winner = honour.guests.at(0);
    if (honour.kind == HonourKind::OpenBook) {
        EXPECT_TRUE(says_one_of(words, winner.name + " ", true_habits(evening, winner.id), "."));
        EXPECT_EQ(words.find("luck") == std::string::npos, quirk_of(winner).certainty == Certainty::Tell);
        for (const Guest& other : guests) EXPECT_LE(quirk_of(winner).chance, quirk_of(other).chance);
        return;
    }
    std::size_t rounds = 0;
    for (const PartyGame& game : evening) rounds += game.seat_of(winner.id) ? game.bout.rounds.size() : 0;
    EXPECT_THAT(words, HasSubstr("watched " + to_string(rounds) + " rounds"));
    EXPECT_EQ(quirk_of(winner).certainty, Certainty::None);
}

TEST(PartyWords, EveryAwardIsTrueGoesToTheBestAndIsGivenWheneverItIsEarned) {
    const Catalogue text(load_catalogue(SG_SOURCE_DIR "/assets/text", "en"));
    const std::vector<Guest> guests = guests_called({"ADA", "BO", "CY", "DEE"});
    const SharedRules classic = shipped_rules("classic");
    std::set<HonourKind> ever_given;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        const Evening evening = under(classic, simulated_evening(guests, seed));
        Feats feats(evening, guests);
        std::set<HonourKind> given;
        for (const Honour& honour : honours_of(evening, guests)) {
            const std::string words = honour_words(text, honour, guests);
            SCOPED_TRACE(to_string(seed) + ": " + words);
            given.insert(honour.kind);
            if (honour.kind <= HonourKind::PokerFace) {
                expect_true_reading(honour, words, evening, guests);
            } else if (honour.kind == HonourKind::Champion) {
                Sentences champions;
                for (const Guest& guest : honour.guests)
                    champions.insert(guest.name + ": " + to_string(honour.figure) + " crown");
                EXPECT_EQ(champions, feats.best(honour.kind));
                EXPECT_THAT(words, HasSubstr(" " + to_string(honour.figure) + " crown"));
                EXPECT_EQ(words.starts_with("They share"), champions.size() > 1);
            } else {
                for (const Guest& guest : honour.guests)
                    EXPECT_THAT(feats.best(honour.kind), Contains(guest.name + ": " + words));
            }
        }
        using enum HonourKind;
        for (const auto& [kind, least] : std::map<HonourKind, int>{{MindMeld, 3},
                                                                   {HotHand, 3},
                                                                   {LongShot, 3},
                                                                   {NearMiss, 2},
                                                                   {Comeback, 2},
                                                                   {Reign, 2},
                                                                   {Champion, 1}})
            EXPECT_EQ(given.contains(kind), feats.reaches(kind, least)) << seed << " " << id_of(kind);
        ever_given.merge(given);
    }
    EXPECT_EQ(ever_given.size(), 9U);
}

TEST(PartyWords, TheOracleGivesATrueCountOfEachAtHalfTimeAndOfOneAtTheEnd) {
    Cabinet cabinet({.place = route::People{}});
    LiveParty& party = cabinet.session.party();
    LiveCouch& couch = cabinet.session.couch();
    for (const char* name : {"ADA", "BO", "CY", "DEE", "EVE", "FAY", "GUS"}) party.add(name);
    const auto words_at = [&cabinet](const Route& place) {
        cabinet.director.go(place);
        cabinet.wait_unsaved(1.5F);
        return cabinet.look().words();
    };
    Rng rng(1, Stream::SimulatedPlayer);
    int verdicts = 0;
    for (std::size_t match = 0; match < 7; ++match) {
        const std::array order{match, (match + 2) % 7};
        const std::array players{party.guests()[order[0]], party.guests()[order[1]]};
        couch.sit_down(cabinet.session.rules(), std::nullopt, {players[0].entrant(), players[1].entrant()});
        while (!couch.bout().winner()) {
            for (const int seat : both_seats)
                couch.pick(seat, guest_throw(couch.bout(), seat, 2 * order[seat] + order[seat] / 6 + 1, rng));
            cabinet.session.settle();
            if (!couch.in_half_time()) continue;
            const std::string words = words_at(route::HalfTime{});
            for (const Guest& guest : players)
                EXPECT_TRUE(says_one_of(words, guest.name + " ", true_habits(party.evening(), guest.id), "."))
                    << words;
            couch.end_half_time();
        }
        const std::string words = words_at(route::CouchResult{});
        for (const Guest& guest : players)
            for (const char* verb : {" was", " is"})
                if (const std::string start = guest.name + verb + " easier to read: ";
                    words.find(start) != std::string::npos) {
                    EXPECT_TRUE(
                        says_one_of(words, start, true_habits(party.evening(), guest.id), " tonight."))
                        << words;
                    verdicts += 1;
                }
    }
    EXPECT_GT(verdicts, 2);
}

}  // namespace
}  // namespace sg
