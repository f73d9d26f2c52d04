package dev.borough.api.base;

import dev.borough.api.ecs.Component;
import dev.borough.api.ecs.Entity;

/** The base game's numbers, on the prefab {@code base:town}. Patch that to change them. Times are seconds of game time. */
@Component(value = "base:tuning", prefabOnly = true)
public final class Tuning {
    public float seasonSeconds;
    public int daysPerSeason;

    /** How many households would live in a town that has no jobs. */
    public int pioneers;

    /** How many more each job draws. */
    public float householdsPerJob;

    /** The mean time that a household takes to move in or out, or to find a job that is open. */
    public float moveSeconds;

    /** The share by which builders run ahead of need. */
    public float headroom;

    /** The mean time that a vacant lot waits under full demand. */
    public float buildSeconds;

    /** The prefab or placeholder in which a household goes to work. */
    public Entity commuter = Entity.NONE;

    /** The mean stay at home and at work. */
    public float staySeconds;

    public int startingFunds;

    /** What each household pays in a minute. */
    public float householdTax;

    /** What one that has a job pays besides. */
    public float wageTax;

    /** The share of its funds that the town spends in a minute, which keeps them from growing for ever. */
    public float spending;

    /** The prefab of the camera shot that a player starts with. */
    public Entity shot = Entity.NONE;
}
