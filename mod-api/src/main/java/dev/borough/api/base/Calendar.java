package dev.borough.api.base;

import dev.borough.api.ecs.Component;
import dev.borough.api.ghost.GhostField;

/** A singleton: the date. */
@Component("base:calendar")
public final class Calendar {
    @GhostField
    public int year = 1;

    @GhostField
    public Season season = Season.SPRING;

    /** Of the season, from 1. */
    @GhostField
    public int day = 1;

    /** The share of the season that has passed. */
    @GhostField(quantization = 1000)
    public float progress;

    /** In order. */
    public enum Season {
        SPRING,
        SUMMER,
        AUTUMN,
        WINTER
    }
}
