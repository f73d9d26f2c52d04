package dev.borough.api;

/** Where a mod offers its numbers to the viewer, which lets the player colour the city by one of them. */
public interface Overlays {
    /**
     * Adds the overlay {@code <mod id>:<name>}. That of a grid colours the ground and all on it, and that of another component its objects.
     *
     * @param field the name of a number of the component
     * @param ramp from 2 to 16 colours as {@code 0xrrggbb}, at even steps from {@code min} to {@code max}
     * @throws IllegalArgumentException if the component is a buffer, the field is no number, {@code min} is not below {@code max}, or the name is taken
     */
    void add(String name, Class<?> component, String field, double min, double max, int... ramp);
}
