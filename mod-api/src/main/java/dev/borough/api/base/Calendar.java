package dev.borough.api.base;

import dev.borough.api.ecs.Component;

/** A singleton: the date. */
@Component("base:calendar")
public final class Calendar {
    public int year = 1;
    public Season season = Season.SPRING;

    /** Of the season, from 1. */
    public int day = 1;

    /** The share of the season that has passed. */
    public float progress;

    /** In order. */
    public enum Season {
        SPRING,
        SUMMER,
        AUTUMN,
        WINTER
    }
}
