#pragma once

#include <array>
#include <cstddef>
#include <string_view>

namespace setpiece::formats {

/// A kind of file that no reader takes, but that a message can name.
struct FileKind {
  std::string_view signature;  ///< its first bytes
  std::string_view name;
  std::string_view python_loader = {};  ///< that makes a matrix of it
};

inline constexpr std::size_t longest_signature = 14;

/// Null for any other start of a file.
inline const FileKind* find_file_kind(std::string_view start) {
  static constexpr auto kinds = std::to_array<FileKind>({
      {"%%MatrixMarket", "a Matrix Market file", "scipy.io.mmread"},
      {"\x93NUMPY", "a NumPy .npy file", "numpy.load"},
      {"PK\x03\x04", "a zip file, such as .xlsx or .npz"},
      {"MATLAB 5.0 MAT", "a MATLAB .mat file"},
      {"\x1f\x8b", "a gzip file"},
      {"\x89PNG", "a PNG picture"},
      {"%PDF-", "a PDF file"},
  });
  for (const FileKind& kind : kinds) {
    if (start.starts_with(kind.signature)) return &kind;
  }
  return nullptr;
}

}  // namespace setpiece::formats
