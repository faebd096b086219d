#pragma once

#include <pybind11/pybind11.h>

#include <string>

#include "setpiece/names.hpp"

// Enumerators come from Python as their words, so the two sides need agree on no order.
namespace setpiece::python {

template <class Enum>
struct NamedEnumCaster {
  PYBIND11_TYPE_CASTER(Enum, pybind11::detail::const_name("str"));

  bool load(pybind11::handle source, bool /*convert*/) {
    if (!pybind11::isinstance<pybind11::str>(source)) return false;
    const auto found = find_named<Enum>(source.cast<std::string>());
    value = found.value_or(Enum());
    return found.has_value();
  }
};

}  // namespace setpiece::python

template <>
struct pybind11::detail::type_caster<setpiece::Piece>
    : setpiece::python::NamedEnumCaster<setpiece::Piece> {};
template <>
struct pybind11::detail::type_caster<setpiece::Grade>
    : setpiece::python::NamedEnumCaster<setpiece::Grade> {};
template <>
struct pybind11::detail::type_caster<setpiece::BoardFormat>
    : setpiece::python::NamedEnumCaster<setpiece::BoardFormat> {};
