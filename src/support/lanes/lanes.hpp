#pragma once

#include "support/lanes/avx2.hpp"
#include "support/lanes/avx512.hpp"
#include "support/lanes/plain.hpp"

// The compiler's vector types, and the few things that their operators cannot say. Each instruction
// set defines these names in a namespace of its own. A kernel is written once against them, and
// each_target.hpp compiles it for every set.
//
//   Lanes, Shorts, Bytes        vectors of `lanes` words, `short_lanes` or `byte_lanes`
//   Picks                       a bit for each lane
//   load<V>(from), store(to, v) at any alignment
//
//   popcounts(words)            the set bits of each lane
//   least(words, words)         the lesser of each pair of lanes, for values below 2^32
//   least_of(words), or_of(words)   over all lanes
//   where_equal(words, words)   picks the lanes that agree
//   load_pairs(addresses)       two words from each address: the firsts, and the seconds
//   extract(word, mask)         the bits that the mask picks, packed at the low end
//   deposit(word, mask)         the reverse: the low bits, spread to where the mask has its own
//
//   nonzero(shorts)             picks the lanes that are not 0
//   store_picked(to, v, picks)  writes those words or shorts end to end, and then anything, up to
//                               a whole vector
//
//   top_bits(bytes)             a bit for each negative lane
//   even_bytes(bytes, bytes)    every other byte of the two
//   look_up(table, bytes)       that byte of a word for a lane from 0 to 7, and anything for others
//   as_bytes(values, first)     small integers from `first` on, with -1 past their end
