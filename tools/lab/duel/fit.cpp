#include "lab/duel/fit.hpp"

#include <numeric>
#include <stdexcept>

#include "core/oracle/oracle.hpp"
#include "core/oracle/readability.hpp"
#include "lab/duel/fit_people.hpp"
#include "lab/duel/fitted_files.hpp"
#include "store/files/atomic_file.hpp"
#include "store/files/plain_words.hpp"
#include "store/files/text_file.hpp"

namespace sg::lab {
namespace {

using HitSeries = std::vector<float>;

// A game shorter than `length` counts with the rounds that it has.
prediction::PercentileRow percentiles_over(std::span<const HitSeries> games, int length) {
    std::vector<float> rates;
    for (const HitSeries& hits : games) {
        const auto rounds = std::min<std::ptrdiff_t>(length, std::ssize(hits));
        rates.push_back(std::accumulate(hits.begin(), hits.begin() + rounds, 0.0F) /
                        static_cast<float>(rounds));
    }
    std::ranges::sort(rates);
    prediction::PercentileRow row{};
    const std::size_t gaps = row.size() - 1;
    for (std::size_t at = 0; at <= gaps; ++at) row[at] = rates[(at * (rates.size() - 1) + gaps / 2) / gaps];
    return row;
}

std::string fitted_heading(const FitRequest& request, std::size_t games) {
    std::string text = "Written by `second-guess-lab fit` from " + std::to_string(games) + " games in";
    for (const std::string& file : request.files)
        text += " " + std::filesystem::path(file).filename().string();
    std::string heading;
    for (const std::string& line : split(text + ".\n" + request.credit, '\n')) heading += "# " + line + "\n";
    return heading + "\n";
}

}  // namespace

CrossValidation cross_validate(std::span<const RecordedGame> games, int folds) {
    if (games.size() < 2) throw std::runtime_error("fitting needs at least two games");
    const std::size_t groups = std::min<std::size_t>(folds, games.size());
    CrossValidation result;
    std::vector<HitSeries> hits;
    Rng rng(0, Stream::Opponent);
    for (std::size_t fold = 0; fold < groups; ++fold) {
        std::vector<RecordedGame> others;
        for (std::size_t at = 0; at < games.size(); ++at)
            if (at % groups != fold) others.push_back(games[at]);
        const prediction::PeopleWeights weights = fit_people(others);
        for (std::size_t at = fold; at < games.size(); at += groups) {
            Oracle stranger(weights);
            const auto ranked = std::min<std::size_t>(games[at].size(), prediction::ranked_lengths.back());
            hits.push_back(hits_of(stranger, std::span(games[at]).first(ranked)));
            result.score.add_game(stranger, games[at], rng);
        }
    }
    for (std::size_t row = 0; row < result.percentiles.size(); ++row)
        result.percentiles[row] = percentiles_over(hits, prediction::ranked_lengths[row]);
    return result;
}

void run_fit(const FitRequest& request, bool json, std::ostream& out) {
    std::vector<RecordedGame> games;
    for (const std::string& file : request.files)
        for (RecordedGame& game : read_recorded_games(file)) games.push_back(std::move(game));
    const CrossValidation held_out = cross_validate(games, request.folds);
    if (!request.out.empty()) {
        const std::filesystem::path folder = request.out;
        const std::string heading = fitted_heading(request, games.size());
        replace_file(folder / "people.txt", heading + prediction::to_text(fit_people(games)));
        replace_file(folder / "percentiles.txt", heading + prediction::to_text(held_out.percentiles));
    }
    print_replay_score(held_out.score, "oracle, cross-validated by game", json, out);
}

}  // namespace sg::lab
