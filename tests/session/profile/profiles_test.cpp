// Each player's own save, and erasing it.
#include <gtest/gtest.h>

#include "session/session.hpp"
#include "support/notices.hpp"
#include "support/scratch_folder.hpp"

namespace sg {
namespace {

struct Players : testing::Test {
    // As the app does.
    void follow() {
        session->settle();
        const NextVisit next = session->profiles().next_visit().value();
        session.emplace(
            SessionSetup{.folders = folders, .profile = next.profile, .erase_history = next.erase_history});
    }
    int rounds() { return session->records().duel().total().rounds(); }
    bool any_file_holds(std::string_view text) const {
        return std::ranges::any_of(
            std::filesystem::recursive_directory_iterator(folder.path()), [&](const auto& file) {
                return file.is_regular_file() &&
                       folder.read(file.path().string()).find(text) != std::string::npos;
            });
    }

    ScratchFolder folder;
    Folders folders = player_folders(folder.path());
    std::optional<Session> session{SessionSetup{.folders = folders}};
};

TEST_F(Players, EachHasTheirOwnSaveAndTheLastIsRemembered) {
    session->duel().play(Throw::Rock);
    session->profiles().create(" Ann ");
    follow();
    EXPECT_EQ(session->profiles().current().name, "Ann");
    EXPECT_EQ(rounds(), 0);
    EXPECT_EQ(last_profile(folders), (Profile{1, "Ann"}));
    session->profiles().switch_to({});
    follow();
    EXPECT_EQ(rounds(), 1);
    EXPECT_EQ(last_profile(folders), Profile{});
    EXPECT_EQ(save_of(folders, {}), folder / "save.db");
}

TEST_F(Players, ANameIsOnlyEverText) {
    for (const char* name : {"../..", "/etc", "先知 %s", "a'; --"}) {
        const Profile made = create_profile(folders, name);
        EXPECT_EQ(profile_named(folders, name), made);
        EXPECT_EQ(save_of(folders, made), folder / "profiles" / std::to_string(made.number) / "save.db");
    }
    EXPECT_THROW(profile_named(folders, "nobody"), std::runtime_error);
}

TEST_F(Players, NamesAndTheirNumberAreLimited) {
    std::vector<Profile> profiles{{}, {1, "Ann"}};
    for (const char* name : {"", "  ", "thirteen long", "a\nb", "\xFF"})
        EXPECT_EQ(fault_in_name(name, profiles), "profiles.bad_name") << name;
    for (const char* name : {"ANN ", "Default"})
        EXPECT_EQ(fault_in_name(name, profiles), "profiles.name_taken");
    EXPECT_EQ(fault_in_name("twelve long!", profiles), std::nullopt);
    profiles.resize(Profile::most);
    EXPECT_EQ(fault_in_name("Bo", profiles), "profiles.full");
}

TEST_F(Players, ASpoiltNameOrChoiceHidesNoSave) {
    create_profile(folders, "Ann");
    folder.write("profiles/1/name", std::string(4, '\0'));
    folder.write("profiles/last", "../1");
    EXPECT_EQ(load_profiles(folders).back(), (Profile{1, "1"}));
    EXPECT_EQ(last_profile(folders), Profile{});
}

TEST_F(Players, OnlyAProfileThatIsNotInUseCanBeDeleted) {
    session->profiles().create("Annabel");
    follow();
    const Profile ann = session->profiles().current();
    for (const Profile& profile : {ann, Profile{}}) session->profiles().remove(profile);
    session->profiles().switch_to({});
    follow();
    EXPECT_EQ(session->profiles().all().size(), 2U);
    session->profiles().remove(ann);
    session->settle();
    EXPECT_EQ(told(session->take_notices()), "profile_deleted Annabel");
    EXPECT_FALSE(std::filesystem::exists(folder / "profiles/1"));
}

TEST_F(Players, ErasingLeavesNoTraceInAnyFileOrInMemory) {
    session->memos().set(Memo::OnlineName, "ZEBEDEE");
    session->duel().play(Throw::Rock);
    session.emplace(SessionSetup{.folders = folders});
    folder.write("save.db.damaged-1", "ZEBEDEE");
    session->vault().open(classic_vault);
    session->vault().guess("1");
    session->profiles().erase_history();
    follow();
    EXPECT_EQ(told(session->take_notices()), "history_erased");
    EXPECT_EQ(rounds(), 0);
    EXPECT_TRUE(session->records().remembered().empty());
    EXPECT_FALSE(session->vault().half_played(classic_vault));
    session.reset();
    EXPECT_FALSE(any_file_holds("ZEBEDEE"));
}

}  // namespace
}  // namespace sg
