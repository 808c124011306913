#include "store/party/party_table.hpp"

#include "core/ids.hpp"
#include "store/files/plain_words.hpp"
#include "store/save/sql.hpp"

namespace sg {
namespace {

char gesture_letter(Throw thrown) {
    return static_cast<char>('a' + index_of(thrown));
}

Throw lettered_gesture(char letter, const RuleSet& rules) {
    if (letter < 'a' || letter >= 'a' + rules.size()) throw std::runtime_error("a throw is not in its rules");
    return throw_at(letter - 'a');
}

std::vector<Guest> load_guests(Database& db) {
    std::vector<Guest> guests;
    SQLite::Statement row(db,
                          "SELECT id, name, face, color, here, removed FROM party_guests ORDER BY position");
    while (row.executeStep())
        guests.push_back({row.getColumn(0).getInt64(),
                          row.getColumn(1).getString(),
                          {std::clamp(row.getColumn(2).getInt(), 0, GuestLook::faces - 1),
                           std::clamp(row.getColumn(3).getInt(), 0, GuestLook::colors - 1)},
                          row.getColumn(4).getInt() != 0,
                          row.getColumn(5).getInt() != 0});
    return guests;
}

SavedPartyGame party_game_in(SQLite::Statement& row) {
    const auto text = [&row](const char* column) { return row.getColumn(column).getString(); };
    PartyGame game{
        .id = row.getColumn("id").getInt64(),
        .kind = parse_id<PartyGameKind>(party_game_ids, text("kind")).value_or(PartyGameKind::Couch),
        .law = parse_law(text("law")).value_or(Law{}),
        .hit_among = row.getColumn("hit_among").getInt(),
        .at = timestamp_in(row.getColumn("at"))};
    game.bout.format = parse_format(text("format")).value_or(Format::Endless);
    game.bout.seats = {
        Entrant{.guest = row.getColumn("left_guest").getInt64()},
        Entrant{.opponent = text("opponent"), .guest = row.getColumn("right_guest").getInt64()}};
    if (!text("winner").empty()) game.winner = text("winner") == "left" ? 0 : 1;
    return {row.getColumn("evening").getInt(), game, text("source"), text("throws"), text("stakes")};
}

}  // namespace

void save_guest(Database& db, const Guest& guest) {
    execute(db, R"sql(
        INSERT INTO party_guests VALUES (NULL, ?1, ?2, ?3, ?4, ?5, ?6)
        ON CONFLICT (id) DO UPDATE SET name = ?2, face = ?3, color = ?4, here = ?5, removed = ?6)sql",
            guest.id, guest.name, guest.look.face, guest.look.color, guest.here ? 1 : 0,
            guest.removed ? 1 : 0);
}

void save_evening(Database& db, int number) {
    execute(db, "UPDATE party_evening SET number = max(number, ?)", number);
}

void save_party_game(Database& db, int evening, const PartyGame& game) {
    const Bout& bout = game.bout;
    std::string throws;
    for (const Exchange round : bout.rounds)
        throws += {gesture_letter(round.player), gesture_letter(round.machine)};
    std::string stakes;
    for (std::size_t round = 0; round < std::min(bout.stakes.size(), bout.rounds.size()); ++round) {
        stakes += id_of(bout.stakes[round].kind);
        if (const std::optional<Throw> lit = bout.stakes[round].lit()) stakes += {':', gesture_letter(*lit)};
        stakes += ' ';
    }
    const std::string source = bout.rules ? bout.rules->source : "";
    execute(db, "INSERT OR IGNORE INTO party_rules VALUES (NULL, ?, ?)", bout.rules ? bout.rules->id : "",
            source);
    execute(db, R"sql(
        INSERT OR REPLACE INTO party_games
        VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, (SELECT id FROM party_rules WHERE source = ?), ?, ?, ?, ?, ?, ?, ?))sql",
            game.id, evening, to_column(game.at), std::string(party_game_ids[static_cast<int>(game.kind)]),
            bout.seats[0].guest, bout.seats[1].guest, bout.seats[1].opponent,
            game.winner ? std::array{"left", "right"}[*game.winner] : "", source,
            std::string(bout.rules ? id_of(bout.format) : ""), throws, stakes, bout.score().player,
            bout.score().machine, bout.rules ? "" : id_of(game.law), game.hit_among);
}

SavedParty load_party(Database& db) {
    SavedParty saved{load_guests(db), static_cast<int>(query_number(db, "SELECT number FROM party_evening"))};
    SQLite::Statement row = query(db, R"sql(
        SELECT g.*, source FROM party_games AS g LEFT JOIN party_rules AS r ON r.id = rules
        WHERE evening >= ? ORDER BY evening DESC, position DESC LIMIT ?)sql",
                                  saved.evening - 1, SavedParty::most_games);
    while (row.executeStep()) saved.games.push_back(party_game_in(row));
    std::ranges::reverse(saved.games);
    return saved;
}

PartyGame with_rounds(const SavedPartyGame& saved, const SharedRules& rules) {
    PartyGame game = saved.game;
    game.bout.rules = rules;
    for (std::size_t at = 0; at < saved.throws.size(); at += 2)
        game.bout.rounds.push_back(rules->exchange(lettered_gesture(saved.throws[at], *rules),
                                                   lettered_gesture(saved.throws[at + 1], *rules)));
    for (const std::string& word : split(saved.stakes, ' ')) {
        if (word.empty()) continue;
        const std::size_t colon = word.find(':');
        game.bout.stakes.push_back(
            {parse_id<gauntlet::Stake>(gauntlet::stake_ids, word.substr(0, colon)).value(),
             colon == std::string::npos ? Throw::Rock : lettered_gesture(word.back(), *rules)});
    }
    return game;
}

}  // namespace sg
