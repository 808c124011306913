#include "core/oracle/program_reader.hpp"

namespace sg::prediction {
namespace {

// Horizons are in rounds. The fitted weights know the mixers by their place here.
std::vector<Mixer> make_mixers(std::size_t guesses) {
    return {
        HorizonMixer(guesses, /*horizon=*/5),
        HorizonMixer(guesses, /*horizon=*/12),
        HorizonMixer(guesses, /*horizon=*/35),
        HorizonMixer(guesses, /*horizon=*/120),
        HorizonMixer(guesses, /*horizon=*/600),
        BayesMixer(guesses, /*horizon=*/20, /*change=*/0.02F),
        BayesMixer(guesses, /*horizon=*/300, /*change=*/0.002F),
        LogisticMixer(guesses, /*horizon=*/50, /*rate=*/0.03F),
        LogisticMixer(guesses, /*horizon=*/1000, /*rate=*/0.008F),
    };
}

}  // namespace

ProgramReader::ProgramReader() {
    fill(sheet_);
    mixers_ = make_mixers(sheet_.guesses.size());
    odds_.fill(even_odds);
}

void ProgramReader::fill(GuessSheet& sheet) const {
    sheet.guesses.clear();
    player_panel_.guess(sheet);
    mirror_panel_.guess(sheet);
}

void ProgramReader::observe(Exchange throws) {
    for (Mixer& mixer : mixers_)
        std::visit([&](auto& kind) { kind.learn(sheet_.guesses, index_of(throws.player)); }, mixer);
    player_panel_.observe(throws);
    mirror_panel_.observe({.player = throws.machine, .machine = throws.player});
    fill(sheet_);
    for (std::size_t at = 0; at < mixer_count; ++at)
        odds_[at] = std::visit([&](const auto& kind) { return kind.odds(sheet_.guesses); }, mixers_[at]);
}

void ProgramReader::give_evidence(int expected, const std::array<float, mixer_count>& weights, std::vector<Evidence>& evidence) const {
    std::vector<Source> sources;
    GuessSheet sheet{.sources = &sources};
    fill(sheet);
    const std::vector<Guess>& guesses = sheet.guesses;

    std::vector<float> credit(guesses.size());
    for (std::size_t at = 0; at < mixer_count; ++at) {
        std::vector<float> support(guesses.size());
        float sum = 0;
        for (std::size_t index = 0; index < guesses.size(); ++index) {
            if (guesses[index] == no_guess) continue;
            const auto ask = [&](const auto& kind) { return kind.support(index, guesses[index], expected); };
            support[index] = std::max(0.0F, std::visit(ask, mixers_[at]));
            sum += support[index];
        }
        if (sum <= 0) continue;
        for (std::size_t index = 0; index < guesses.size(); ++index) credit[index] += weights[at] * support[index] / sum;
    }

    for (std::size_t index = 0; index < guesses.size(); ++index) {
        Source source = sources[index];
        // The mirror's guesses are about the machine. One that only repeats its last throw is a plain reply.
        if (index >= guesses.size() / 2) {
            const bool last_throw = source.context.frame == Frame::Step && source.context.items() == 0;
            source = last_throw ? Source{Family::Replies, {.frame = Frame::Reply}} : Source{Family::Mirror};
        }
        evidence.push_back({source, credit[index], guesses[index] == expected});
    }
}

}  // namespace sg::prediction
