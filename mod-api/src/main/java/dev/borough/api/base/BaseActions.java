package dev.borough.api.base;

import dev.borough.api.action.PrefabChoice;
import dev.borough.api.action.Range;
import dev.borough.api.ecs.Component;
import dev.borough.api.ecs.Entity;
import dev.borough.api.possession.MoveIntent;
import dev.borough.api.possession.Pawn;

/** The base game's actions, and the ids of its rules. */
public final class BaseActions {
    /** Of plans: all that is placed is on the map, and has {@link Clearance}. */
    public static final String CLEAR_GROUND = "base:clear_ground";

    /** Of plans: the {@link Treasury} can pay for what is placed. */
    public static final String FUNDS = "base:funds";

    /** Of plans: only objects are placed and removed, and no road, water or camera shot. */
    public static final String CHANGEABLE = "base:changeable";

    /** Of plans: {@link Zone} has found room for a lot. */
    public static final String ROADSIDE = "base:roadside";

    /** {@link Possess} is not aimed at the player's own controller. */
    public static final String NOT_ONESELF = "base:not_oneself";

    /** {@link Possess} is aimed at a {@link Pawn}. */
    public static final String POSSESSABLE = "base:possessable";

    private BaseActions() {}

    /** Makes an object. A building or a lot clears away the plants and rocks under it. */
    @Component("base:place")
    public static final class Place {
        @PrefabChoice
        public Entity prefab = Entity.NONE;

        public float x;
        public float z;

        @Range(min = -360, max = 360)
        public float yaw;
    }

    /** Removes an object, and all that it owns. */
    @Component("base:bulldoze")
    public static final class Bulldoze {
        public Entity target = Entity.NONE;
    }

    /** Lays {@link Vacant} lots along the roads in a circle, wherever one fits. */
    @Component("base:zone")
    public static final class Zone {
        @PrefabChoice("zone")
        public Entity prefab = Entity.NONE;

        public float x;
        public float z;

        @Range(min = 10, max = 200)
        public float radius = 60;
    }

    /** Takes over a vehicle or a citizen, even from another player. */
    @Component("base:possess")
    public static final class Possess {
        public Entity target = Entity.NONE;
    }

    /** Lets go of the player's pawn. */
    @Component("base:release")
    public static final class Release {}

    /** What the player's hands are doing, until they next say. It stays on their controller. The fields are those of {@link MoveIntent}. */
    @Component("base:steer")
    public static final class Steer {
        @Range(min = -1, max = 1)
        public float forward;

        @Range(min = -1, max = 1)
        public float right;

        @Range(min = -180, max = 180)
        public float yaw;

        @Range(min = -90, max = 90)
        public float pitch;

        public int buttons;
    }

    /** Moves the player's viewpoint, around which a city that streams is loaded. */
    @Component("base:look_at")
    public static final class LookAt {
        public float x;
        public float z;
    }

    /** Gives the player another camera shot. */
    @Component("base:view")
    public static final class View {
        @PrefabChoice("shot")
        public Entity shot = Entity.NONE;
    }
}
