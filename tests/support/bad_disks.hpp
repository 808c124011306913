// Disks that are full, read-only or slow, for as long as one of these objects lives.
#pragma once

#include <SQLiteCpp/Database.h>
#include <gtest/gtest.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>

namespace sg {

// No file of this process can grow past a few bytes.
struct FullDisk {
    FullDisk() {
        getrlimit(RLIMIT_FSIZE, &before);
        const rlimit tiny{16, before.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tiny);
    }
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &before);
        std::signal(SIGXFSZ, handler);
    }

    rlimit before{};
    void (*handler)(int) = std::signal(SIGXFSZ, SIG_IGN);
};

// Makes one file read-only, or a folder and its files. Root may write anywhere, so root becomes nobody.
struct ReadOnly {
    explicit ReadOnly(const std::filesystem::path& path)
        : folder(std::filesystem::is_directory(path) ? path : path.parent_path()) {
        using std::filesystem::perms;
        for (const std::filesystem::path& file : std::filesystem::directory_iterator(folder))
            std::filesystem::permissions(file, path == folder || path == file ? perms{0444} : perms{0666});
        std::filesystem::permissions(folder, path == folder ? perms{0555} : perms{0777});
        EXPECT_TRUE(user != 0 || seteuid(65534) == 0);
    }
    ~ReadOnly() {
        using std::filesystem::perms;
        EXPECT_EQ(seteuid(user), 0);
        std::filesystem::permissions(folder, perms::owner_all);
        for (const std::filesystem::path& file : std::filesystem::directory_iterator(folder))
            std::filesystem::permissions(file, perms{0600});
    }

    std::filesystem::path folder;
    uid_t user = geteuid();
};

// Holds up every write to the save in `folder`, as another running game does while it writes.
struct SlowDisk {
    explicit SlowDisk(const std::filesystem::path& folder)
        : lock((folder / "save.db.lock").string(), SQLite::OPEN_READWRITE, 5000) {
        lock.exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
    }

    SQLite::Database lock;
};

}  // namespace sg
