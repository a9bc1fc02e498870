// A link of each kind, as released. People keep links: add to these, and never change one.
export const RELEASED = [
  {
    kind: "a puzzle",
    fragment: "v1.desert.47.eJyrVipJrShRslLSA4FgvZg8PQhAYrgii1iAGEq1AJiHDgIz",
    holds: { puzzle: "desert", text: ".....S.\n.......\n.......\nE......\n....8..\n" },
    shows: { "#count": "10 moves" },
  },
  {
    kind: "a puzzle with options",
    fragment:
      "v1.maze.122.eJxVjEEKgCAURO8y648LoY1naSOhIYlTaRSEdw-NFs1q3vCYG8VdBQZ8Myaqll5Iqt_yORBwLYEpw9zIxe7tQouGYKaNHQYIThsbEFXgvGf3tiNMC-oD4jgngwz",
    holds: {
      puzzle: "maze",
      text: "ooooooo\no.....o\no.ooo.o\no.....o\nooooooo\n",
      options: { start: "2,2", goal: "2,5", wall: "o" },
      effort: "quick",
    },
    shows: { "#count": "3 steps", "#effort": "quick" },
  },
  {
    kind: "an answer at a step",
    fragment:
      "v1.lock.131.eJw1ybEKhDAQRdFfGV49wjxNlW9Js2o6GUUjrsj--yIhzSnufVDytyCCZkxupDVrSW5m1iTJJhQfP668I2K6pyV35yZUStAg4y1MXvO8Xi7UXoIO7-ihOEreEPn7AwOJI_0z",
    holds: {
      puzzle: "lock",
      text: "1001\n0110\n0110\n1001\n\n0000\n0000\n1111\n1111\n",
      answer: "cycle-up 1,1 4,4 by 1\ncycle-down 1,2 4,3 by 2",
      step: 1,
    },
    shows: { "#badge": "shared answer: valid", "#counter": "1 / 2" },
  },
  {
    kind: "a desert plan at a step",
    fragment:
      "v1.desert.166.eJxNzjEKwzAMBdCrfDSbgGI7Tj106wm6ZgnEW3FLY6ig5O5FCphqEf_xBfpSK9Io030457ZUcrTW_VPelIkd4wp2IyQtVbcmD4l4PNcNXtEbBoj_w2AYIawpWpogfFaC4mSYOtpdMpw7joqz4aUj25d7Ky_K6fgBVMoyYwz",
    holds: {
      puzzle: "desert",
      text: "S.......E\n",
      answer:
        "1,1 > 1,2 x7\n1,2 > 1,3 x5 load 3\n1,3 > 1,4 x3 load 3\n1,4 > 1,5 x1\n1,5 > 1,6 x1 load 4\n1,6 > 1,7 x1 load 3\n1,7 > 1,8 x1 load 2\n1,8 > 1,9 x1 load 1\n",
      step: 7,
    },
    shows: { "#badge": "shared answer: valid", "#counter": "7 / 20" },
  },
  {
    kind: "a death",
    fragment:
      "v1.desert.70.eJyrVipJrShRslIK1gMB15g8JR2lxLzi8tQiJSulIG0DBTSspKNUXJJaoGRlWgsA8BcPwgz",
    holds: { puzzle: "desert", text: "S.....E\n", answer: "R+0 R+0 R+0 R+0 R+0", step: 5 },
    shows: { "#count": "A shared death", "#counter": "5 / 5" },
  },
  {
    kind: "a challenge",
    fragment:
      "v1.maze.91.eJyrVipJrShRslJSBoGYPOVgZVcQpaenB6Iggko6Sol5xeWpRUpWSmV2dnFKOkrJGYk5Oal56alKViVFpam1ALq1FLIz",
    holds: {
      puzzle: "maze",
      text: "#####\n#S#E#\n#...#\n#####\n",
      answer: "v>>^",
      challenge: true,
    },
    shows: { "#count": "0 steps", "#details": "Challenge: match 4 steps" },
  },
];
