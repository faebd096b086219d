#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <utility>
#include <variant>

#include "system/descriptor.hpp"

// What each system does to files. A call that fails leaves its reason in errno, unless it throws.
namespace setpiece::cli {

Descriptor open_to_read(const std::filesystem::path& path);
Descriptor open_standard_input();
/// A temporary file that goes when it is closed, however the process ends.
Descriptor create_unnamed();
bool seek(const Descriptor& file, std::uint64_t offset);
bool flush_to_disk(const Descriptor& file);

/// A regular file's device and number, which all its names share. Nothing else has one.
using FileId = std::optional<std::pair<std::uint64_t, std::uint64_t>>;
FileId file_id(int descriptor);
FileId file_id(const std::filesystem::path& path);

/// A device, a pipe or an open stream such as /dev/fd/3 comes ready for writing. A regular file,
/// which need not exist, comes as its path with links followed. Throws std::system_error.
std::variant<Descriptor, std::filesystem::path> find_destination(const std::filesystem::path& path);

/// Creates `fresh`, with the owner and permissions of `old` if that exists. Gives nothing where
/// renaming it over `old` would fail or alter those. Throws std::system_error for other faults.
Descriptor create_replacement(const std::filesystem::path& fresh, const std::filesystem::path& old);

}  // namespace setpiece::cli
