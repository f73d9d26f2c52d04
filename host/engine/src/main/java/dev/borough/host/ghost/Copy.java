package dev.borough.host.ghost;

import java.util.NavigableMap;
import java.util.TreeMap;

/** On a guest: one of the host's blocks. */
final class Copy {
    final GhostCollectionPrefabSerializer serializer;

    /** By frame: all that the host may yet use as a baseline. */
    final NavigableMap<Integer, Snapshot> history = new TreeMap<>();

    /** By part, then by lane: the entity of each ghost whose home is there, and otherwise 0. */
    final long[][] handles;

    /** The city's tick in the newest of those. */
    int tick;

    // What the world was last made to agree with, and its frame.
    Snapshot shown;
    int shownFrame;

    /** A bit for each lane that this guest predicts. */
    int predicted;

    /** The frames until its smoothed values have arrived. */
    int steps;

    Copy(GhostCollectionPrefabSerializer serializer) {
        this.serializer = serializer;
        shown = serializer.nothing;
        handles = new long[serializer.parts.size()][Snapshot.LANES];
    }
}
