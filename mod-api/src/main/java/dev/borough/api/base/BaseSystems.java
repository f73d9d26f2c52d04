package dev.borough.api.base;

/** The ids of the base game's systems, for {@code before} and {@code after}. */
public final class BaseSystems {
    /** In {@code FIXED_UPDATE}, every 30 ticks. It writes {@link Tree}, and leaves alone trees that hold a member of that write group. */
    public static final String TREE_GROWTH = "base:tree_growth";

    /** In {@code FIXED_UPDATE}, every 5 ticks. If the scene streams, it asks for the sections near each viewpoint. */
    public static final String STREAMING = "base:streaming";

    private BaseSystems() {}
}
