public class Weather {
    static double meanTemperature(int[] readings) {
        return java.util.Arrays.stream(readings).average().orElse(0);
    }

    static int longestDrySpell(int[] rainfall) {
        int longest = 0;
        int spell = 0;
        for (int rain : rainfall) {
            spell = rain == 0 ? spell + 1 : 0;
            longest = Math.max(longest, spell);
        }
        return longest;
    }

    static String windWord(int speed) {
        return speed < 2 ? "calm" : speed < 50 ? "breeze" : speed < 89 ? "gale" : "storm";
    }

    static int minutesAfterMidnight(String time) {
        return Integer.parseInt(time.substring(0, 2)) * 60 + Integer.parseInt(time.substring(3));
    }
}
