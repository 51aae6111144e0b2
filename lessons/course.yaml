version: 1
id: polku
title: Pathfinding, one step at a time
description: >-
  How game characters and robots find their way, alone and in each other's way. Every figure is a
  running algorithm: step through it, step back, and on most of them change the map.
