package dev.borough.host.ghost;

/** On the server: up to 32 ghosts of one serializer. */
final class Block {
    final int id;
    final GhostCollectionPrefabSerializer serializer;

    // By part, then by lane. 0 where the lane is vacant.
    final long[][] handles;
    final int[][] locations;

    final int[] modes = new int[Snapshot.LANES];

    /** A bit for each lane that has a ghost. */
    int occupied;

    /** A bit for each that every client predicts. */
    int predicted;

    Snapshot snapshot;

    /** Where one of its ghosts stands, or NaN if they stand nowhere. */
    float x = Float.NaN;

    float z;

    /** Whether its ghosts may have come, gone or changed rows in this frame. */
    boolean isReshaped;

    /** The last frame in which it was found to need a look. */
    int touchedIn = -1;

    Block(int id, GhostCollectionPrefabSerializer serializer) {
        this.id = id;
        this.serializer = serializer;
        handles = new long[serializer.parts.size()][Snapshot.LANES];
        locations = new int[serializer.parts.size()][Snapshot.LANES];
        snapshot = serializer.nothing;
    }
}
