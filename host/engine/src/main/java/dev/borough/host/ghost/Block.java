package dev.borough.host.ghost;

/** On the host: up to 32 ghosts of one serializer. */
final class Block {
    final int id;
    final GhostCollectionPrefabSerializer serializer;

    // By part, then by lane. 0 where the lane is vacant.
    final long[][] handles;
    final int[][] locations;

    /** By part: a bit for each lane that is the last of a run in one chunk, or of a run of vacant ones. */
    final int[] runEnds;

    final int[] modes = new int[Snapshot.LANES];

    /** A bit for each lane that has a ghost. */
    int occupied;

    /** A bit for each that every guest predicts. */
    int predicted;

    Snapshot snapshot;

    /** The {@link ComponentRule#bit} of each component that may have been written in this frame. */
    long written;

    /** Whether its ghosts may have come, gone or changed rows in this frame. */
    boolean isReshaped;

    Block(int id, GhostCollectionPrefabSerializer serializer) {
        this.id = id;
        this.serializer = serializer;
        handles = new long[serializer.parts.size()][Snapshot.LANES];
        locations = new int[serializer.parts.size()][Snapshot.LANES];
        runEnds = new int[serializer.parts.size()];
        snapshot = serializer.nothing;
    }
}
