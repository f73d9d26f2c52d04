package dev.borough.api.base;

/** The ids of the base game's systems, for {@code before}, {@code after}, {@code replaces} and {@code disable}. Each phase's are in order. */
public final class BaseSystems {
    /** In {@code LOAD}. It gives a new town its funds. */
    public static final String FOUNDING = "base:founding";

    /** A handler, which can only be disabled. It takes each {@code Plan}'s price from the {@link Treasury}. */
    public static final String PAYMENT = "base:payment";

    /** In {@code INPUT}. It turns each player's steering into their controller's intent and aim. */
    public static final String PLAYER_INPUT = "base:player_input";

    /** In {@code INPUT}. It mends links, copies intent to pawns, and aims camera shots. */
    public static final String POSSESSION = "base:possession";

    /** In {@code FIXED_UPDATE}, as are all but the last of those that follow. It moves possessed pawns. */
    public static final String CHARACTER_MOVEMENT = "base:character_movement";

    /** Every 30 ticks. It writes {@link Calendar}. */
    public static final String CALENDAR = "base:calendar";

    /** Every 30 ticks. It writes {@link Tree}, and leaves alone trees that hold a member of that write group. */
    public static final String TREE_GROWTH = "base:tree_growth";

    /** Every 900 ticks. It replaces each tree that has had its time with a seedling. */
    public static final String TREE_LIFE = "base:tree_life";

    /** Every 300 ticks. It writes {@link Census} and {@link Building#occupied}, and lets go of homes and jobs that are gone. */
    public static final String CENSUS = "base:census";

    /** Every 300 ticks. Households move in and out. */
    public static final String MOVING = "base:moving";

    /** Every 300 ticks. Households take jobs, and get a {@link Commuter}. */
    public static final String JOBS = "base:jobs";

    /** Every 300 ticks. It writes {@link Treasury}. */
    public static final String TREASURY = "base:treasury";

    /** Every 30 ticks. It replaces {@link Vacant} lots. */
    public static final String LOTS = "base:lots";

    /** It gives commuters their {@link Waypoint}s. */
    public static final String ROUTES = "base:routes";

    /** It writes {@link Motion} and moves objects by it. */
    public static final String TRAFFIC = "base:traffic";

    /** Every 5 ticks. If the scene streams, it asks for the sections near each viewpoint and possessed pawn. */
    public static final String STREAMING = "base:streaming";

    /** In {@code LATE_UPDATE}. It writes each controller's camera. */
    public static final String CAMERA = "base:camera";

    private BaseSystems() {}
}
