package edu.lab.findfour;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

class Keyboard {
    private final BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));

    int number(String prompt) throws IOException {
        while (true) {
            System.out.print(prompt);
            try {
                return Integer.parseInt(reader.readLine().trim());
            } catch (NumberFormatException e) {
                System.out.println("Error: not a number!");
            }
        }
    }

    int side(String name, String unit) throws IOException {
        while (true) {
            int size = number("Enter " + name + " of board (" + unit + "): ");
            if (size >= 4 && size <= 25) {
                return size;
            }
            System.out.println("Error: " + name + (size < 4 ? " must be at least 4!" : " can be at most 25!"));
        }
    }
}
