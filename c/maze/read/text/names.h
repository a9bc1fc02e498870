// The vocabularies in which the parts of a maze are named.
#ifndef WAYOUT_MAZE_READ_TEXT_NAMES_H
#define WAYOUT_MAZE_READ_TEXT_NAMES_H

#include "base/read/names.h"
#include "maze/maze.h"

#define START_WORDS                                                                                \
    "start starting entry entrance enter begin source src origin initial player agent robot "      \
    "spawn hero mouse rat inicio inicial entrada origem origen depart entree ingresso"
#define GOAL_WORDS                                                                                 \
    "goal goals end ending exit exits finish target targets dest destination final fin fim meta "  \
    "dst stop cheese treasure salida saida destino objetivo arrivee sortie uscita ziel"
#define WALL_WORDS                                                                                 \
    "wall walls obstacle obstacles blocked block blocks solid barrier barriers paredes"
#define MAZE_WORDS                                                                                 \
    "maze grid map labyrinth labirinto laberinto labyrinthe board layout matrix tiles cells level"
#define OTHER_WORDS                                                                                \
    "path paths route solution solved visited explored trail distance distances weights costs "    \
    "moves directions"
#define ROW_WORDS "row rows y r i"
#define COLUMN_WORDS "col cols column columns x c j"
#define WIDTH_WORDS "width cols columns w ancho"
#define HEIGHT_WORDS "height rows h alto"

// The side of a cell that a name such as "N", "top" or "hasLeftWall" stands for, or DIRECTIONS.
MazeDirection name_side(WayoutText name);

#endif
