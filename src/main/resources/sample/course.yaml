version: 1
# Learners' progress is kept under this id, so leave it as it is.
id: NEW-COURSE-ID
title: My pathfinding course
description: A sample to start from. Change its lessons, or delete them and write your own.
