#include "lab/duel/recorded_games.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <map>
#include <optional>
#include <stdexcept>

#include "lab/duel/csv_rows.hpp"
#include "lab/excerpt.hpp"
#include "store/files/plain_words.hpp"
#include "store/files/text_file.hpp"
#include "store/rules/rule_set_file.hpp"

namespace sg::lab {
namespace {

constexpr std::size_t largest_recording_mb = 64;

bool is_recording_header(const std::vector<std::string>& cells) {
    const std::string row = lowered(listed(cells));
    return std::ranges::count(cells, "player", lowered) > 0 &&
           (row.find("opponent") != std::string::npos || row.find("machine") != std::string::npos);
}

std::string shown_cell(std::string_view cell) {
    return excerpt_of(cell, 24);
}

// Each throw by its id, its initial, and its name in each of the game's languages. In lower case.
std::map<std::string, Throw> throws_by_name() {
    const RuleSet classic = parse_rule_set(classic_rules_text(), "classic.toml");
    std::map<std::string, Throw> throws;
    for (const Throw thrown : all_throws) {
        const Gesture& gesture = classic[thrown];
        throws.insert({{gesture.id, thrown}, {gesture.id.substr(0, 1), thrown}});
        for (const auto& [language, name] : gesture.name.texts) throws.emplace(lowered(name), thrown);
    }
    return throws;
}

class RecordingReader {
public:
    RecordingReader(std::string_view text, const std::string& file)
        : rows_(text, file, is_recording_header), header_(rows_.next()) {
        for (std::string& name : header_) name = lowered(name);
        // In an export, `opponent` says who was played, and its throw is under `machine`.
        const bool exported = !find_column("game") && find_column("match") && find_column("machine");
        game_ = need_column(exported ? "match" : "game");
        round_ = find_column("round");
        player_ = need_column("player");
        opponent_ = need_column(exported ? "machine" : "opponent");
        if (exported) rules_ = find_column("rules");
    }

    Recording read() {
        std::map<std::string, std::size_t> places;
        std::vector<std::map<std::int64_t, Exchange>> games;
        while (!(row_ = rows_.next()).empty()) {
            // Files that were joined end to end repeat their header.
            if (std::ranges::equal(row_, header_, {}, lowered)) continue;
            if (rules_ && lowered(cell(*rules_)) != RuleSet::classic_id) {
                skipped_ += 1;
                continue;
            }
            const auto [place, is_new] = places.try_emplace(cell(game_), games.size());
            if (is_new) games.emplace_back();
            std::map<std::int64_t, Exchange>& game = games[place->second];
            const std::int64_t round = round_ ? round_number(cell(*round_)) : std::ssize(game);
            if (!game.try_emplace(round, Exchange{throw_in(player_), throw_in(opponent_)}).second)
                rows_.fail(fmt::format("game {} already has a round {}", shown_cell(place->first), round));
        }
        if (games.empty())
            rows_.fail(skipped_ > 0 ? "no round was played under classic rules"
                                    : "no rounds follow the header");

        std::vector<RecordedGame> ordered(games.size());
        for (std::size_t at = 0; at < games.size(); ++at)
            for (const auto& [round, throws] : games[at]) ordered[at].push_back(throws);
        std::vector<std::string> names(games.size());
        for (const auto& [name, at] : places) names[at] = name;
        return {std::move(names), std::move(ordered)};
    }

    int skipped() const { return skipped_; }

private:
    std::optional<std::size_t> find_column(std::string_view name) const {
        const auto count = std::ranges::count(header_, name);
        if (count > 1) rows_.fail(fmt::format("two columns are called '{}'", name));
        if (count == 0) return std::nullopt;
        return std::ranges::find(header_, name) - header_.begin();
    }

    std::size_t need_column(std::string_view name) const {
        if (const std::optional<std::size_t> column = find_column(name)) return *column;
        rows_.fail(fmt::format("no column is called '{}'; expected game,round,player,opponent", name));
    }

    const std::string& cell(std::size_t column) const {
        if (column >= row_.size() || row_[column].empty())
            rows_.fail(fmt::format("the {} is missing", header_[column]));
        return row_[column];
    }

    Throw throw_in(std::size_t column) const {
        if (const auto found = throws_.find(lowered(cell(column))); found != throws_.end())
            return found->second;
        // A name in another encoding, such as GBK, shows as nonsense in the message.
        const bool ascii = std::ranges::all_of(cell(column), [](unsigned char byte) { return byte < 0x80; });
        rows_.fail(fmt::format("the {} threw {}, not rock, paper or scissors{}", header_[column],
                               shown_cell(cell(column)),
                               ascii ? "" : "; if that looks garbled, save the file as UTF-8"));
    }

    std::int64_t round_number(std::string_view text) const {
        std::int64_t number = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
        // A spreadsheet may have written 7 as 7.0 or 7,00.
        const std::string_view rest = text.substr(end - text.data());
        const bool whole = rest.empty() || ((rest[0] == '.' || rest[0] == ',') && rest.size() <= 3 &&
                                            rest.find_first_not_of('0', 1) == std::string_view::npos);
        if (error != std::errc() || !whole)
            rows_.fail(fmt::format("the round is {}, not a whole number", shown_cell(text)));
        return number;
    }

    CsvRows rows_;
    std::vector<std::string> header_;
    std::vector<std::string> row_;
    std::map<std::string, Throw> throws_ = throws_by_name();
    int skipped_ = 0;

    // Column numbers.
    std::size_t game_ = 0;
    std::size_t player_ = 0;
    std::size_t opponent_ = 0;
    std::optional<std::size_t> round_;
    std::optional<std::size_t> rules_;
};

}  // namespace

Recording read_recording(const std::filesystem::path& path, std::ostream& notes) {
    const std::string file = path.string();
    const std::string text = read_text_file(path, largest_recording_mb << 20U);
    if (trimmed(text).empty()) throw std::runtime_error(file + ": the file is empty");
    if (text.find('\0') != std::string::npos)
        throw std::runtime_error(file + ": not a text file; save it as CSV in UTF-8");
    RecordingReader reader(text, file);
    Recording recording = reader.read();
    if (reader.skipped() > 0)
        notes << fmt::format("{}: rounds skipped because their rules are not classic: {}\n", file,
                             reader.skipped());
    return recording;
}

std::vector<RecordedGame> read_recorded_games(const std::filesystem::path& path, std::ostream& notes) {
    return read_recording(path, notes).games;
}

}  // namespace sg::lab
