package dev.borough.base.town;

import dev.borough.api.base.Calendar;
import dev.borough.api.base.Tuning;
import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.Frame;
import dev.borough.api.ecs.GameSystem;
import dev.borough.api.ecs.Lookup;
import dev.borough.api.ecs.Singleton;
import dev.borough.api.ecs.SystemSetup;

/** Turns the days, seasons and years. */
final class CalendarSystem implements GameSystem {
    private final Entity numbers;
    private final Lookup<Tuning> tunings;
    private final Singleton.Writable<Calendar> calendar;

    CalendarSystem(SystemSetup setup, Entity numbers) {
        this.numbers = numbers;
        tunings = setup.read(Tuning.class);
        calendar = setup.writeSingleton(Calendar.class);
    }

    @Override
    public void update(Frame frame) {
        Tuning tuning = tunings.get(numbers);
        calendar.update(date -> {
            date.progress += frame.deltaTime() / Math.max(1, tuning.seasonSeconds);
            if (date.progress >= 1) {
                date.progress--;
                if (date.season == Calendar.Season.WINTER) date.year++;
                date.season = after(date.season);
            }
            date.day = 1 + (int) (date.progress * tuning.daysPerSeason);
        });
    }

    private static Calendar.Season after(Calendar.Season season) {
        if (season == Calendar.Season.SPRING) return Calendar.Season.SUMMER;
        if (season == Calendar.Season.SUMMER) return Calendar.Season.AUTUMN;
        return season == Calendar.Season.AUTUMN ? Calendar.Season.WINTER : Calendar.Season.SPRING;
    }
}
