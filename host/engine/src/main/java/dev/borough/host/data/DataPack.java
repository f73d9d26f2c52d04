package dev.borough.host.data;

import java.util.Set;
import java.util.SortedMap;
import java.util.function.Predicate;

/**
 * One mod's data files.
 *
 * @param files by the name that messages show, in order
 * @param languages its files of display names, likewise
 * @param builtOn the mods that it depends on, directly or not, whose values it may override without a conflict
 * @param optional its optional dependencies, whose ids it may use when they are absent
 */
public record DataPack(
        String mod,
        SortedMap<String, byte[]> files,
        SortedMap<String, byte[]> languages,
        Predicate<String> builtOn,
        Set<String> optional) {}
